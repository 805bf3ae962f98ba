title: The simple shield
topic: Spell charts
type: gap
book: The chart’s row for a simple shield has no figure.
ruling: A simple shield adds 0.
why: The text below the chart says that it costs nothing.
