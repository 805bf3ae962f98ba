title: Known enchanted items are too cheap
topic: Items and potions
type: contradiction
book: >-
  Elaine’s bracelets, Harry’s Duster and Lil Chicago are printed below the least that the chart could make
  them.
ruling: Use the printed difficulties for those items, marked as errata. Price new items by the chart.
why: >-
  The book seems not to have used its chart: Lil Chicago and the Force Ring print only a figure from their
  complexity band.
