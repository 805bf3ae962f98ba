title: What is organic
topic: Enchanting
type: gap
book: An anchor must be organic. The only substance named is blood.
ruling: >-
  Organic means alive, once alive, or made by something alive. [Our list](tables/anchors) sorts common
  materials that way, and the GM decides the rest.
why: It is the everyday sense of the word, and it covers the one example.
