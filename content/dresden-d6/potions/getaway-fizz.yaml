name: Getaway Fizz
summary: A minute of astonishing speed on foot, with very poor brakes.
purposes: [movement]
source: ours
description: >-
  Shake well. Point yourself at something open.
dice: 5D
range: self
duration: 2 rounds
material: Ginger beer, a hare’s fur and a starting pistol’s cap
effect: >-
  Add 5D to rolls to run and jump, in a chase or away from one. It adds nothing to attacks.

  To stop or take a sharp corner before it ends, roll Moderate Reflexes. On a failure you meet the nearest
  wall for 3D of damage.
