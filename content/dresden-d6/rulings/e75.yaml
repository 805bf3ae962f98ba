title: Always-on items
topic: Items and potions
type: gap
book: >-
  An item that is always on costs the same as one with six charges, and the book puts no limit on what it
  can do.
ruling: Only a passive effect can be always on.
why: Otherwise a seventh charge would never be worth buying.
