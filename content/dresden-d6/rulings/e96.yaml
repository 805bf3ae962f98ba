title: Pips and part lengths
topic: Spell charts
type: gap
book: >-
  The charts price whole dice of effect, and a wall in lengths of 3 inches. They give no price for pips or for
  a part of a length.
ruling: >-
  Each pip of effect adds 1 to the difficulty and nothing to the range. A part of a wall’s 3 inches costs as
  much as the whole.
why: Three pips make a die in the base game, and a die costs 3. The chart sells no shorter piece of wall.
house-number: yes
