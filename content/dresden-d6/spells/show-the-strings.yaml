name: Show the Strings
summary: See the oaths, debts and compulsions on a person as threads that lead away.
purposes: [information]
source: ours
description: >-
  Before you ask why the nice man from the bank did it, check whether anyone is working him.
skill: Divination
elements: [Spirit]
dice: 5D
duration: 1 round
gestures: Make a cat’s cradle and look through it
effect: >-
  Look at one person in range. For each supernatural tie on them, roll 5D against the Willpower of whoever
  holds it. Those you beat show as threads: at the wrist for a bargain, the throat for an oath, the eyes for a
  compulsion. You see which way each leaves the room, but not its terms or its owner.

  Each holder who beats your roll feels a tug, and knows which of their threads it was.
