name: Widow’s Umbrella
summary: A black umbrella that stops what is thrown, sprayed or spat at you.
purposes: [defence]
source: ours
description: >-
  It has been to a great many funerals, none of them its owner’s.
elements: [Water]
dice: 5D
shield: simple shield
range: self
duration: 1 round
access: anyone
charges: 2
complexity: fairly simple
material: Black silk on ash ribs
recharge: An hour left open in the rain, or under a shower
effect: >-
  Snap it open to spend a charge. Roll Marksmanship to put it in the way of flame, acid, venom or flying
  glass, and it opposes the damage with 5D. Bullets and blades go through it as they would through an
  umbrella.

  You cannot see past it while it is up. Opened indoors, it turns your next Wild Die 1 into the worst
  complication that the GM can think of.
