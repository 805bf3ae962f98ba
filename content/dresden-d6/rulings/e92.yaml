title: References to other books
topic: Damaged or missing text
type: gap
book: >-
  The book refers to things that it does not hold: pages of other books, Special Abilities, Refinement,
  Refresh, templates, Harry’s amulet and the three Swords of the Cross.
ruling: We name them as outside this rulebook, and give no rules for them.
why: We have nothing to check them against.
