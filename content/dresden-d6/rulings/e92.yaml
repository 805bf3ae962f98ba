title: References to other books
topic: Damaged or missing text
type: gap
book: >-
  The book refers to things that it does not hold: pages of other books, Special Abilities, Refinement,
  Refresh, templates, Harry’s amulet and the three [Swords of the
  Cross](rules/items-of-power#the-swords-of-the-cross).
ruling: >-
  Whatever the rulebook only refers to, such as Special Abilities, Refinement, Refresh and templates, we name
  as outside it and give no rules for.
why: We have nothing to check them against.
