name: Stuntman’s Cloud
summary: Conjures a car-sized cushion of cloud under someone who is falling.
purposes: [defence, movement]
source: ours
description: >-
  It looks like a child’s drawing of a cloud, and nobody has ever complained.
skill: Conjuration/Summoning
elements: [Air]
dice: 4D
scale: car
duration: 1 round
vocal: Any shout will do
gestures: Fling out both arms
effect: >-
  A heap of springy ectoplasm appears on the ground in range. Whoever lands on it adds the spell’s dice to
  resist the damage of the fall. Placing it under someone who is already falling takes a Moderate Marksmanship
  roll. To use it yourself, cast as the ground comes into range.

  The first landing bursts it into slime. Two people who mean to use it must jump together.
