title: Changing a spell’s duration
topic: Casting
type: ambiguity
book: >-
  The examples add the price of a new duration, and do not say whether the old one is refunded or whether Mojo
  always changes.
ruling: >-
  Take off the price of the old duration, add the new one, and work out the Mojo from the new difficulty.
why: >-
  Levi’s longer [Cone of Frost](rules/casting#mojo) has its Mojo worked out afresh. Salish’s 70 holds if her
  spell was instant.
