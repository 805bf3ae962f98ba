title: Inches, metres and a hole in the range chart
topic: Spell charts
type: gap
book: >-
  Ranges are said to be in metres, but the spells use inches and no scale joins the two. No row covers the
  distance between 10 and 11 km.
ruling: >-
  An inch is one square of the grid. Anything over 10 km, up to 1,000 km, adds
  <Cell of="range#thousand-km" />.
why: This closes the hole without a new number.
