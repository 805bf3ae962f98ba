title: More hubris than the chart or the pool holds
topic: Invocation
type: gap
book: The chart stops at 10 dice, and each hubris die replaces a die of the pool. Hubris can outgrow both.
ruling: >-
  Past the end of the chart, use its last row. Hubris dice that the pool has no place for are still rolled,
  for vengeance only.
why: More hubris should never make a sorcerer safer, nor give them more dice to cast with.
