title: Casting without the skill
topic: Casting
type: gap
book: Improvising a spell without its skill should be harder, but the book gives no figure.
ruling: >-
  When you roll Magic Manipulation because you lack the spell’s skill, add <Cell of="casting#unskilled" /> to
  the difficulty, unless the GM chooses another number.
why: The table needs a default, and the book has none.
house-number: yes
