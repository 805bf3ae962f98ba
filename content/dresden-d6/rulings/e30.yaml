title: Counting targets
topic: Spell charts
type: ambiguity
book: >-
  A split attack pays for each split, which could mean every target or every target after the first.
ruling: >-
  A split attack pays for each target after the first. A spell that protects several targets pays for all of
  them.
why: One row of the chart counts splits, and the other counts targets.
options:
  - id: every-target
    ruling: >-
      A split attack pays for every target, the first included, as does a spell that protects several. Still
      write it by its splits: three targets are “split 2”.
    tables:
      effects:
        - { id: split, first: yes, modifier: "{+value}, and {+each} per target, the first included" }
