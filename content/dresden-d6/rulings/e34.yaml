title: Range or proximity
topic: Spell charts
type: contradiction
book: >-
  The [range chart](tables/range)’s +30 is another star system; the [proximity chart](tables/proximity)’s is
  another plane. Only proximity charges for a target in sight, and only within a metre.
ruling: >-
  Another star system and another plane both add 30, and so does a reach of the whole planet and every
  plane. Divination uses the proximity chart, where anything in sight adds 2. Never pay both charts.
why: The other rows of the two charts agree.
