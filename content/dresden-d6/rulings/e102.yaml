title: Cantrips and active spells
topic: Casting
type: gap
book: >-
  Your dice in a skill limit your active spells. Cantrips are agreed with the GM as flavour, and nothing says
  whether they count.
ruling: A cantrip does not count among your active spells. You can always cast one.
why: Anyone can improvise the same cantrip for nothing, so writing it down should not cost a place.
