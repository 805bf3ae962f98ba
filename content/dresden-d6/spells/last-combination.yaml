name: Last Combination
summary: Your fingers repeat what was last done to a safe dial or a metal keypad.
purposes: [information, utility]
source: ours
description: >-
  Brass is a creature of habit.
skill: Divination
elements: [Metal]
divination: object reading hours
range: touch
duration: 1 round
effect: >-
  Touch a metal dial, keypad or set of tumblers used within the last two hours. Your hand repeats the last
  user’s movements. To remember the sequence for another day, make an Easy Perception roll as it goes.

  You cannot stop partway or correct anything. If the last person got it wrong, or keyed the code that quietly
  calls the police, so do you. An electronic lock may be [hexed](tables/hexing) by the casting.
