title: Improvising without the skill
topic: Casting
type: gap
book: Improvising a spell without its skill should be harder, but the book gives no figure.
ruling: >-
  The GM adds to the difficulty: 5, unless they choose another number.
why: The table needs a default, and the book has none.
house-number: yes
