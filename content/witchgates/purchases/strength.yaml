name: Strength
source: rulebook
row: strength
description: Let the spell lift or push more than its caster could.
details: Every spell starts with its caster's Strength. We rule that [it stacks](rulings/w4).
