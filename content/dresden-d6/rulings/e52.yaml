title: Aiming a landmine
topic: Rituals and wards
type: contradiction
book: >-
  The text improves a landmine’s targeting roll point for point. The chart charges 1 for each die.
ruling: >-
  A landmine aims with the stored spell’s effect dice at no cost. Each further die of aim adds
  <Cell of="wards#landmine-aim" cell="each" /> to the ward’s difficulty.
why: Charts win over text, and the text gives the first dice free.
