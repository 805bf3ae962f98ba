title: Dice or a divination row
topic: Spell charts
type: ambiguity
book: >-
  The divination charts mix modifiers, ranges and whole difficulties. The printed divinations that have effect
  dice pay for none of their rows.
ruling: >-
  A divination pays for effect dice or for a row of the divination charts, never both. Where a row names a
  difficulty, such as Moderate, the bottom of that band is the least that the spell can be.
why: >-
  [Harry’s Tracking Spell](spells/harrys-tracking-spell) and [Reading the Dead
  Eyes](spells/reading-the-dead-eyes) add up that way.
