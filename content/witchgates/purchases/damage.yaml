name: Damage
aliases: [High damage, Low damage]
source: rulebook
row: damage
description: Raise either end of a spell's damage.
details: >-
  A damaging spell [starts](rules/spell-potential#what-every-spell-starts-with) at
  <Cell of="spell-basics#low-damage" />|<Cell of="spell-basics#high-damage" />. We rule that [low
  may not pass high](rulings/w5).
