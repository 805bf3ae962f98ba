name: Avoid DC
source: rulebook
row: avoid-dc
description: Make the spell harder to dodge.
details: The limit is 3, which we read as [the final DC](rulings/w3). The starting DC is not in the source.
