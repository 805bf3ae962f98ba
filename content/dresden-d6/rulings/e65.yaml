title: Solstices, eclipses and portals
topic: Characters and power
type: gap
book: >-
  The book gives no odds for a portal opening, no row for a total solar eclipse, and no period for most of its
  largest figures.
ruling: >-
  The Mojo of a solstice’s flare, or of the height of an eclipse, can be drawn once, not every round. The GM
  decides the odds of a portal, and what a total solar eclipse gives.
why: There is nothing to derive the missing figures from.
