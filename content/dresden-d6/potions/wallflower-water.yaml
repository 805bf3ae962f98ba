name: Wallflower Water
summary: At any gathering, you seem to be somebody’s dull and harmless guest.
purposes: [concealment]
source: ours
description: >-
  Distilled from the punch at an office party.
dice: 4D
range: self
duration: 1 hour
material: Flat punch and a blank name tag
effect: >-
  Among a dozen people or more, anyone who wonders what you are doing there must beat the potion’s dice with
  Perception, or decide that you came with someone else. It will not get you past a list at the door, and
  fails in a room where you are alone.

  Nobody can attend to what you say. Take the same dice off your Persuasion and Intimidation, even to shout a
  warning.
