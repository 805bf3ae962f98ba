name: Damage
aliases: [High damage, Low damage]
source: rulebook
row: damage
description: Raise either end of a spell's damage.
details: >-
  A damaging spell [starts at 1|3](rules/spell-potential#what-every-spell-starts-with). We rule that [low
  may not pass high](rulings/w5).
