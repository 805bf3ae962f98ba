name: Mason’s Plumb Bob
summary: A weight on a cord that steadies Earth evocations, if it can hang still.
purposes: [enhancement]
source: ours
description: It has pointed at the centre of the world for ninety years and not been wrong yet.
elements: [Earth]
skills: [Evocation]
bonus: 1D
bonus-to: roll
material: A granite weight on a waxed cord
effect: >-
  Adds 1D to the roll to cast Earth evocations. It must hang from your hand, so it is no help while you run,
  swim or ride in a car.
