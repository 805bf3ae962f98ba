title: The simple shield
topic: Spell charts
type: gap
book: The chart’s row for a simple shield has no figure.
ruling: >-
  A simple shield adds <Cell of="shields#simple-shield" />.
why: The text below the chart says that it costs nothing.
