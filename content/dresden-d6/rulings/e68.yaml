title: Sponsor debt in D6 terms
topic: Characters and power
type: gap
book: >-
  Sponsored magic comes through a feat that is never defined. Its debt rules use fate points, aspects and
  compels, which belong to another game.
ruling: >-
  Read a fate point as an Action Die, and a compel as a demand that the GM makes for the sponsor.
why: >-
  [Solomon’s Guard](items-of-power/solomons-guard) makes the same swap.
