name: Blood Rune
summary: A stored spell written in something organic, so that it can go on any surface.
source: rulebook
row: blood-rune
description: >-
  A stored spell written in something organic, so that it can be put on metal, stone or any other surface.
details: >-
  Any damage to the object sets it off. It seldom lasts beyond half an hour,
  unless it is [over a foot across](rulings/w8). See
  [the rule in full](rules/enchanting#blood-runes).
