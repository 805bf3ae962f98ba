title: The rarity of gems and metals
topic: Items and potions
type: contradiction
book: >-
  Common means 11–15 for a gem and 6–10 for a metal, 31+ has two names, and emerald has no number. Nothing
  says what the numbers are for.
ruling: >-
  A gem’s or a metal’s number is the difficulty of the roll to obtain it. Go by that, not by the name of its
  rarity. Emerald is 16–20.
why: Every other Rare material is 16–20, and the crafting rules allow a skill roll to find materials.
