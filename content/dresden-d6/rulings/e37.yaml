title: Conjuring several things, and believable ones
topic: Spell charts
type: ambiguity
book: >-
  The quantity row adds 6 for each object, perhaps the first included. Believability has an example and no
  rule.
ruling: >-
  Add <Cell of="objects#quantity" cell="each" /> for each object after the first. To pass a thing off as real,
  add the difficulty that you want onlookers to beat to see through it.
why: A single object already has its own row.
options:
  - id: every-object
    ruling: >-
      Conjuring several things pays for every one, the first included. To pass a thing off as real, add the
      difficulty that you want onlookers to beat.
    tables:
      objects:
        - { id: quantity, first: yes, modifier: "{+each} per object or creature, if there are several" }
