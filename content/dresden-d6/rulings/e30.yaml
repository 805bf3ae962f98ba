title: Counting targets
topic: Spell charts
type: ambiguity
book: >-
  A split attack pays for each split, which could mean every target or every target after the first.
ruling: >-
  A split attack pays for each target after the first. A spell that protects several targets pays for all of
  them.
why: One row of the chart counts splits, and the other counts targets.
