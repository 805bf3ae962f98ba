name: Bailiff’s Knock
summary: A ram of force takes a door off its hinges, and whoever was behind it.
purposes: [attack, utility]
source: ours
description: Traditionally one knocks three times. There has never been a need.
skill: Evocation
elements: [Spirit]
dice: 6D
shape: large beam
range: 2"
vocal: Open up!
focus: focus-items/brass-door-knocker
effect: >-
  Roll 7D, the beam’s die included, against the material strength of a door, shutter or barricade. If you
  win, it falls inward in one piece, and anyone just behind it must Dodge your roll or be pinned beneath. It
  is too slow to hit a creature in the open.

  It opens the door and does nothing to the threshold. If the door is warded and holds, all 7D come back at
  you.
