title: Who can use an enchanted item
topic: Items and potions
type: ambiguity
book: >-
  The chart has rows for an item that anyone can use and for one locked to a single person, and none between.
  Open use is a discount there, but the potion rules call it a surcharge.
ruling: >-
  An item that anyone can use, or only one person, takes the chart’s modifier. An item that only casters can
  use adds <Cell of="enchanted-crafting#casters" />.
why: Items that are neither open nor locked need a price.
