title: Maintained spells
topic: Casting
type: gap
book: >-
  Spells marked as maintained need Concentration rolls. No spell carries that mark, and the roll has no
  difficulty.
ruling: Only evocation veils are maintained. The Concentration roll is Moderate.
why: They alone are said to need concentration, and Moderate is what cancelling a spell takes.
house-number: yes
