title: Known enchanted items are too cheap
topic: Items and potions
type: contradiction
book: >-
  [Elaine’s bracelets](enchanted-items/elaine-mallorys-coppery-bracelets), [Harry’s
  Duster](enchanted-items/harrys-duster) and [Lil Chicago](enchanted-items/harrys-lil-chicago) are printed
  below the least that the chart could make them.
ruling: >-
  The known enchanted items keep their printed difficulties, marked as errata where the chart disagrees. Price
  new items by the chart.
why: >-
  The book seems not to have used its chart: Lil Chicago and the [Force
  Ring](enchanted-items/harrys-force-ring) print only a figure from their complexity band.
