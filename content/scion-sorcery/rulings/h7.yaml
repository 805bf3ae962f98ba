title: When Legend outgrows the Relic
topic: Talisman
type: ambiguity
book: A Talisman gives the lower of twice its level and your Legend. At or above the minimum level, that is always your Legend.
ruling: >-
  The cap bites only when Legend has risen and the Relic has not. The tracker then gives the lower figure and warns you;
  a sorcerer's entry must meet the minimum. Legend 11 and 12 need Relic 6, which we allow.
why: No other case gives the cap anything to do.
