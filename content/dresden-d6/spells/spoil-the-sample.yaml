name: Spoil the Sample
summary: Rots the hair or blood that an enemy took from you, before they can use it.
purposes: [defence]
source: ours
description: A link has two ends, and you have been holding the bigger one all along.
skill: Alteration
elements: [Water]
dice: 7D
range: 10 km
symbolic-links: [blood]
ritual: [minutes of casting]
preparation: >-
  Let a drop of the owner’s fresh blood thin away in a bowl of water, while they recall where the piece was
  lost.
effect: >-
  One sample of a willing person’s blood or hair, lost at a time that they can name, turns to grey water and
  is no longer a symbolic link. If it lies behind a ward or threshold, roll 7D against that first. Otherwise
  there is no roll to resist.

  You are not told whether it worked, or whether the sample had been divided, in which case only the largest
  part rots. Its keeper will see at once that you know.
