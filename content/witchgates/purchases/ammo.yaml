name: Ammo
source: rulebook
row: ammo
description: Create ammunition to use in Ranged Combat.
details: We rule that [it stacks](rulings/w4).
