title: Drawing Mojo from the living
topic: Characters and power
type: gap
book: >-
  The rules for drawing Mojo give no rounding, no skill for the roll to hit, no limit, and no share for a
  victim who resists. Some creatures have 1–4 Mojo, which is no D6 roll. Drawing on a wizard is nearly
  impossible, with no rule for the exceptions.
ruling: >-
  Round drawn Mojo down. It refills your pool, and any excess lasts for one casting. Roll Marksmanship to
  hit someone unaware. The GM sets the share that you take from someone who resists. A wizard can give Mojo
  willingly; taking it from one yields nothing, unless the GM makes a rare exception. For a creature with
  1–4 Mojo, roll a D6 and reroll a 5 or 6.
why: It is the least that makes the rules playable.
