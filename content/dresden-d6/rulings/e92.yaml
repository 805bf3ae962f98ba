title: References to other books
topic: Damaged or missing text
type: gap
book: >-
  The book refers to things that it does not hold: pages of other books, Special Abilities, Refinement,
  Refresh, templates, Harry’s amulet and the three [Swords of the
  Cross](rules/items-of-power#the-swords-of-the-cross).
ruling: >-
  We give no rules for things that the rulebook only mentions, such as Special Abilities, Refinement, Refresh
  and templates. We say that they lie outside it.
why: We have nothing to check them against.
