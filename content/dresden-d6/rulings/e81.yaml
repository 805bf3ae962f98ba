title: Adding up an Item of Power
topic: Items and potions
type: gap
book: >-
  The same discount is written as −2, 2 and +2 on different items. Catches and drawbacks have no sign, and
  the book never says what the points are paid from.
ruling: >-
  Powers add to an item’s cost. Discounts, catches and drawbacks subtract, whatever their printed sign.
why: That gives 34 of the 35 printed totals, once one repeated line is dropped.
