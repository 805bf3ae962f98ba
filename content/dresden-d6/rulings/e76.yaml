title: The prices of the known enchanted items
topic: Items and potions
type: contradiction
book: >-
  [Elaine’s bracelets](enchanted-items/elaine-mallorys-coppery-bracelets) are printed below the least that
  the chart could make them. [Harry’s Duster](enchanted-items/harrys-duster), [Lil
  Chicago](enchanted-items/harrys-lil-chicago) and the rest leave out too much to be priced.
ruling: >-
  The known enchanted items keep their printed difficulties. Price new items by the chart.
why: >-
  The book may not have used its chart: Lil Chicago and the [Force Ring](enchanted-items/harrys-force-ring)
  each print a figure that lies within their complexity band alone.
