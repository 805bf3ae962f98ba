title: Enchantment difficulties
topic: Spell charts
type: gap
book: >-
  The enchantment modifiers are named difficulties without numbers, and nothing says how they combine with
  effect dice.
ruling: Price the spell as usual, and treat the named difficulty as its minimum.
why: Adding the two would charge twice for one effect.
