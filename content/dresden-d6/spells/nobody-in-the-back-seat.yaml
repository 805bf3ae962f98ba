name: Nobody in the Back Seat
summary: Veils a passenger for an hour, provided that they keep perfectly still.
purposes: [concealment]
source: ours
description: >-
  Just coats, officer.
skill: Enchantment
elements: [Spirit]
dice: 4D
veil: yes
range: touch
duration: 1 hour
gestures: Tuck them in
vocal: Lie low
effect: >-
  One willing person, sitting or lying down, passes for a heap of something dull. Anyone looking must beat 4D
  with Perception or Search, and the passenger faces 2D to see out. It travels with them in a car or a
  wheelchair, but ends if they speak, shift or are prodded.

  Crossing a river or a threshold scatters it, so plan a route with no bridges. Dogs are not fooled.
