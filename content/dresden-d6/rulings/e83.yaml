title: Maeve’s Locket
topic: Items and potions
type: contradiction
book: >-
  [Maeve’s Locket](items-of-power/maeves-locket) lists its one-time discount twice.
ruling: Count the discount on Maeve’s Locket once. It costs 5.
why: That is its printed total.
