title: Drawing Mojo from the living
topic: Characters and power
type: gap
book: >-
  The rules for drawing Mojo give no rounding, no skill for the roll to hit and no limit. Some creatures have
  1–4 Mojo, which is no D6 roll, and wizards are only nearly immune.
ruling: >-
  Round the Mojo drawn down, and roll Marksmanship to hit. Mojo beyond your full pool lasts for one casting.
  For a creature with 1–4 Mojo, roll a D6 and reroll a 5 or 6. Nothing can be drawn from an unwilling wizard.
why: It is the least that makes the rules playable.
