name: Who Walked Here
summary: Raises the last day’s footprints from a floor, in the order that they were made.
purposes: [information]
source: ours
description: >-
  The ground is stood on all day and never thanked. It keeps a list.
skill: Divination
elements: [Earth]
divination: past
shape: area 3
range: touch
duration: 1 round
material: A bag of flour, scattered
effect: >-
  The flour gathers into every print left on the area’s stone, concrete or soil in the past day, oldest first,
  even if the floor was scrubbed. Carpet and floorboards keep nothing. Roll Investigation to read them: Easy
  for numbers and direction, Moderate for weight and gait, Difficult to pick one walker out of a crowd.

  The last set leads up to your own shoes, and all of them stay for whoever comes in next.
