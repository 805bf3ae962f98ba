title: What a focus item does
topic: Casting
type: contradiction
book: >-
  The focus row of the spell chart is blank. The text below it takes 15 off the difficulty, while the crafting
  rules give a bonus of +1D or +2D.
ruling: >-
  A focus does both: it changes the difficulty by <Cell of="components#focus" /> and adds its dice. Only one
  focus counts for a spell.
why: The printed spells use the 15 throughout, and every focus item lists its dice.
