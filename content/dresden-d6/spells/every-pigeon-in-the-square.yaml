name: Every Pigeon in the Square
summary: Calls down a blinding flock of city birds to cover an escape.
purposes: [summoning, concealment]
source: ours
description: >-
  The ancients summoned eagles. The ancients did not have to work with what is available downtown.
skill: Conjuration/Summoning
elements: [Air]
dice: 3D
shape: area 2
range: 100 m
duration: 2 rounds
material: A bag of crumbs, flung
effect: >-
  The birds within range pour into the area round your crumbs. To see or aim into it or through it, a person
  must beat the spell’s dice with Perception. The flock does no damage and hinders you as much as anyone. It
  needs open sky and daylight.

  These are real birds. If one is killed the rest scatter at once, and no pigeon in that neighbourhood will
  answer you again.
