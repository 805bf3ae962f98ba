title: What counts as a potion, and sharing one
topic: Items and potions
type: ambiguity
book: >-
  Potions are things to swallow, yet three of those listed are a dust, an ointment and a handkerchief. Sharing
  divides the dice, with no rule for rounding.
ruling: >-
  Anything that is used up in one use can be a potion. When you share one, round down, to no less than 1D
  each.
why: >-
  The book treats the handkerchief as a potion on purpose, and divides [Ghost Dust](potions/ghost-dust) no
  further than 1D.
