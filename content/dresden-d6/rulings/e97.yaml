title: What no chart prices
topic: Spell charts
type: gap
book: >-
  The charts leave some effects without a price, such as healing. The book has the GM settle a persistent
  effect, an improvised spell and a potion, but gives no general rule.
ruling: For anything that no chart prices, the GM chooses a number to add to the difficulty or take off it.
why: It extends what the book does in those three cases.
