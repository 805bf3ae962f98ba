title: Practitioner, botch and investiture
topic: Casting
type: ambiguity
book: >-
  The Practitioner roll is tied to no Trait. The text also moves between bust and botch, and between
  Investment and investiture, and writes Marshall.
ruling: >-
  Roll the dice that your Marshal gives you for Practitioner. A botch is a bust, investiture is Investment,
  and the Marshall is the Marshal.
why: Each pair of words is used for one thing, and nothing hints at a Trait.
