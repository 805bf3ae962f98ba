name: Avoid DC
source: rulebook
row: avoid-dc
description: Make the spell harder to dodge.
details: The limit is <Cell of="spell-basics#most-avoid-dc" />, which we apply to [the <Cell of="spell-basics#most-avoid-dc" cell="limits" />](rulings/w3). Take the starting DC from the parent game.
