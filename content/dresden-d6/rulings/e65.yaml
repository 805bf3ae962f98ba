title: Solstices, eclipses and portals
topic: Characters and power
type: gap
book: >-
  The book gives no odds for a portal opening, no row for a total solar eclipse, and no period for most of its
  largest figures.
ruling: >-
  The large figures for a solstice and for the height of an eclipse can be drawn once, not every round. The GM
  decides the rest.
why: There is nothing to derive the missing figures from.
