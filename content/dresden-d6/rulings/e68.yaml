title: Sponsor debt in D6 terms
topic: Characters and power
type: gap
book: >-
  Sponsored magic comes through a feat that is never defined. Its debt rules use fate points, aspects and
  compels, which belong to another game. A grant of 5D adds debt, but the book does not say how much.
ruling: >-
  Read a fate point as an Action Die: once per roll, a debt can stand in for one. A compel is a demand that
  the GM makes for the sponsor. Each grant of <Cell of="sponsorship#grant" cell="dice" />D, the first
  included, is one debt.
why: >-
  [Solomon’s Guard](items-of-power/solomons-guard) makes the same swap, and the book counts every other favour
  as one debt.
