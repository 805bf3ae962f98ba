name: Read the Ashes
summary: Turns the ash of one burnt page back into paper for a minute.
purposes: [information]
source: ours
description: Nobody burns a dull letter.
skill: Alteration
elements: [Fire]
dice: 1D
range: touch
duration: 1 minute
gestures: Draw the flame backward with a finger
effect: >-
  One page or photograph unburns in your hand, from the middle outward. If the ash lay undisturbed, it comes
  back whole. If it was stirred or wetted, make a Difficult Investigation roll to make sense of the scraps.

  When the minute is up it burns again, for good, and leaves nothing to try twice. You may know what it said,
  but you will never show it to a jury.
