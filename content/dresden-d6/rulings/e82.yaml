title: The Trinitite Knife’s cost
topic: Items and potions
type: contradiction
book: >-
  The [Trinitite Knife](items-of-power/trinitite-knife) has a power worth 4 and a discount of 1, and a printed
  total of 2.
ruling: The Trinitite Knife costs 3.
why: A total of 2 would need a discount of 2, which no easily hidden item gets.
