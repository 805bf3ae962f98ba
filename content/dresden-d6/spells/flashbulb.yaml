name: Flashbulb
summary: A burst of white light dazzles the people and cameras in front of you.
purposes: [control, concealment]
source: ours
description: Say cheese.
skill: Evocation
elements: [Fire]
dice: 4D
shape: cone
range: 4"
duration: 1 round
gestures: Fling a fist open
effect: >-
  Everyone facing you in the cone rolls Reflexes against its dice, 4D in the first row and 1D less in each
  after. Whoever fails is blind for the round. Cameras in the cone record only white for as long, and come
  to no harm.

  Friends are spared only if you warn them aloud, which warns everyone. It is not sunlight, and satisfies no
  Catch that asks for that.
