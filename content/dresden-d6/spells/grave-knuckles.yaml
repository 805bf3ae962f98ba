name: Grave Knuckles
summary: One punch that lands on a ghost as though it had a jaw.
purposes: [attack]
source: ours
description: There is a long and delicate tradition of speaking with the dead. This belongs to the other one.
skill: Evocation
elements: [Spirit]
dice: 6D
range: touch
gestures: A closed fist, thrown hard
effect: >-
  Roll Brawling against the defence of a ghost or other bodiless spirit that has noticed you. A hit deals
  6D, however insubstantial it is. Your fist passes through living flesh without harm, so you can strike a
  spirit that is riding someone and leave the host unmarked.

  Contact runs both ways. Make a Moderate Willpower roll, or lose your next action to the worst moment that
  it remembers.
