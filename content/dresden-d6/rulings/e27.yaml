title: Domes
topic: Spell charts
type: contradiction
book: >-
  A dome costs 5 plus 3 per inch of radius on the spell chart, and only 3 per inch on the [veil
  chart](tables/veils).
ruling: >-
  A veil uses the veil chart’s price, and every other dome the spell chart’s. Either is as tall as it is
  wide, as the book says, so its height is twice its radius.
why: >-
  The more specific chart wins.
