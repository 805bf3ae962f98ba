title: Maeve’s Locket
topic: Items and potions
type: contradiction
book: >-
  [Maeve’s Locket](items-of-power/maeves-locket) lists its one-time discount twice.
ruling: Count the discount once. The locket costs 5.
why: That is its printed total.
