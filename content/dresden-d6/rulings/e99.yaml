title: What a Wild Die 1 does
topic: Casting
type: gap
book: >-
  A 1 on the Wild Die means trouble, and in the example the GM chooses a complication. The other choices are
  left to the base game, where the 1 can cancel itself and the highest other die.
ruling: >-
  On a Wild Die 1 the GM chooses: let the total stand and add a complication, or drop the Wild Die and your
  highest other die. Our tools start from a complication.
why: It keeps the GM’s choice, and starts from the one that the book shows.
options:
  - id: complication
    ruling: A 1 on the Wild Die always counts towards the total, and the GM adds a complication.
    tables:
      wild-die:
        - { id: one, does: complication, rule: "It counts, and the GM adds a complication" }
  - id: cancel
    ruling: >-
      A 1 on the Wild Die always cancels: drop it and your highest other die. There is no complication.
    tables:
      wild-die:
        - { id: one, does: cancel, rule: "It cancels itself and the highest other die" }
