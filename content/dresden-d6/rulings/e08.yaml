title: Rounding Mojo
topic: Casting
type: ambiguity
book: Mojo is a third of the difficulty in several places, and only one of them says to round.
ruling: >-
  Round every Mojo cost <Cell of="spell-base#mojo" cell="rounding" />, in whole points, counterspells
  included.
why: Every printed cost but one agrees with that.
options:
  - id: round-up
    ruling: Round every Mojo cost up, counterspells included.
    tables:
      spell-base:
        - { id: mojo, rounding: up }
  - id: round-down
    ruling: Round every Mojo cost down, counterspells included.
    tables:
      spell-base:
        - { id: mojo, rounding: down }
