title: Terms from the parent game
topic: Enchanting
type: gap
book: Splice, Influence, Arcana, Ephemeral and rank are used and never defined.
ruling: >-
  Splice, Influence, Arcana, Ephemeral and rank are the parent game's terms. The [glossary](glossary/) gives
  only what this text shows of each.
why: Anything more would be our invention.
