title: Categories overlap
topic: Components
type: ambiguity
book: >-
  A time of day is listed as a Location. Herbs are listed as Preparations, though they sound like Materials.
ruling: >-
  Where a component could fall in two categories, the player chooses. Time spent or waited is Time; a moment
  that must be met is a Location.
why: It fits the book's examples, and the card fixes the rarity whichever you choose.
