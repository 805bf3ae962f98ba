name: Willow Stretcher
summary: Weaves a wicker litter round a casualty, so that they can be moved without more harm.
purposes: [healing, movement]
source: ours
description: >-
  The first-aid manual says never to move them. The manual has not seen what is coming up the stairs.
skill: Conjuration/Summoning
elements: [Wood]
dice: 3D
scale: human
range: touch
duration: 1 hour
vocal: Lie still
gestures: Weave your fingers over them
effect: >-
  Green withies splint a willing or unconscious person from head to heel, with a handle at each end. Two
  people can run with it, or one can drag it. The patient adds 3D to any roll to keep an injury from worsening
  on the way. It heals nothing.

  They cannot move a finger, so they cannot gesture, dodge or get out. Freeing them early means [cancelling
  the spell](rules/changing-a-spell) or beating 3D with a blade’s damage.
