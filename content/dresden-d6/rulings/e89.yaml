title: Mojo and ingredients for potions
topic: Items and potions
type: gap
book: >-
  Potions have no Mojo cost. They all need ingredients, and it is not clear whether those earn the material
  discount.
ruling: Brewing costs no Mojo. A component earns its discount only if the potion lists it.
why: Merrin’s second potion costs her just time and components.
