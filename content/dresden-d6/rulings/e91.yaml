title: Broken text
topic: Damaged or missing text
type: gap
book: >-
  The [Escape potion](potions/escape)’s variations stop in mid-sentence, [Ghost Dust](potions/ghost-dust) has
  a stray word, and [Nevernever Crossover Detection](spells/nevernever-crossover-detection) refers to
  variations that it does not have.
ruling: >-
  We mark where the Escape potion’s sentence stops, drop Ghost Dust’s stray word, and take the note on
  Nevernever Crossover Detection to be its variation.
why: We do not make up text for the book.
