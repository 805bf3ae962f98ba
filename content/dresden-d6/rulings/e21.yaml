title: How much a rest restores
topic: Casting
type: ambiguity
book: >-
  A rest restores a third of your Mojo. That could be a third of what you spent or of your full pool, and no
  rounding is given.
ruling: >-
  Regain your <Cell of="resting#recovery" cell="of" /> ÷ <Cell of="resting#recovery" cell="divisor" />, to the
  nearest whole number, and never go above the full pool.
why: A third of what was spent would shrink with every rest.
options:
  - id: of-spent
    ruling: A rest restores a share of the Mojo that you have spent, to the nearest whole number.
    tables:
      resting:
        - { id: recovery, of: Mojo spent }
