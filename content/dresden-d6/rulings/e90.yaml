title: What counts as a potion, and sharing one
topic: Items and potions
type: ambiguity
book: >-
  Potions are things to swallow, yet three of those listed are a dust, an ointment and a handkerchief. Sharing
  divides the dice and the duration, with no rule for rounding.
ruling: >-
  When you share a potion, round its dice down, to no less than 1D each, and its duration down to whole
  rounds, to no less than one. Anything that is gone after one use can be a potion, even a dust or an
  ointment.
why: >-
  The book treats the handkerchief as a potion on purpose, and divides [Ghost Dust](potions/ghost-dust) no
  further than 1D.
