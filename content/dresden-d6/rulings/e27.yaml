title: Domes
topic: Spell charts
type: contradiction
book: >-
  A dome costs 5 plus 3 per inch of radius on the spell chart, and only 3 per inch on the [veil
  chart](tables/veils). Its height is said to match its width.
ruling: >-
  A veil uses the veil chart’s price, and every other dome the spell chart’s. A dome’s height equals its
  radius.
why: The more specific chart wins, and radius is the only measure that a dome is given.
