title: When relationship counts
topic: Spell charts
type: gap
book: >-
  The [relationship chart](tables/relationship) is printed twice, and neither copy says which spells use it.
ruling: Add a relationship only when the spell or the GM calls for one.
why: No printed spell names a row of that chart.
