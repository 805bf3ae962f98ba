title: Pips, and the length of a wall
topic: Spell charts
type: gap
book: >-
  The charts price whole dice of effect, and a wall in lengths of 3 inches. They give no price for pips or for
  a part of a length.
ruling: >-
  Each pip of effect adds <Cell of="effects#pips" cell="each" /> to the difficulty and nothing to the range.
  To price a wall, round its length up to a multiple of <Cell of="effects#wall" cell="per" /> inches.
why: Three pips make a die in the base game, and a die costs 3. The chart sells no shorter piece of wall.
house-number: yes
