title: Terms from the parent game
topic: Enchanting
type: gap
book: Splice, Influence, Arcana, Ephemeral and rank are used and never defined.
ruling: The [glossary](glossary/) gives what this text shows of each. For the rest, see the parent game.
why: Anything more would be our invention.
