title: Persistent effects
topic: Spell charts
type: gap
book: >-
  The price of a persistent effect is 5 plus a figure from the benchmarks in another book, D6 Adventure.
ruling: >-
  For a persistent effect, add <Cell of="effects#persistent" /> and a number that the GM chooses. A spell that
  already pays for a duration does not pay this too.
why: >-
  [Orbius](spells/orbius) does damage every round, and pays only for its rounds.
