name: Possum Cordial
summary: You pass for dead for an hour, and hear everything that is said over you.
purposes: [deception]
source: ours
description: >-
  An education in what people really think of you.
dice: 5D
range: self
duration: 1 hour
material: Snowmelt, lily pollen and a possum’s hair
effect: >-
  You drop, cold and without a pulse. Anyone who examines you must beat the potion’s dice with Perception or a
  medical skill to find life. You hear and feel everything, and the Sight shows you as you are.

  You cannot move or end it early, whatever they decide to do with the body.
