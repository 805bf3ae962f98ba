title: Where every spell starts
topic: Casting
type: gap
book: >-
  The book says that no difficulty is lower than 5, and lists no starting figure. Yet its own spells come out
  5 higher than the charts make them.
ruling: >-
  Start every spell at <Cell of="spell-base#base" /> and apply the modifiers. If the total ends below
  <Cell of="spell-base#floor" />, raise it to <Cell of="spell-base#floor" />.
why: >-
  Ten printed spells miss by exactly 5 without it. A minimum alone will not do: the modifiers of
  [Rifflitum](spells/rifflitum) come to 1, and it is printed at 6.
