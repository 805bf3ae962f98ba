name: Typed Armour
aliases: [Typed Armor]
source: rulebook
row: typed-armour
description: Guard against one named energy or type of damage.
details: >-
  We rule that it works [even where normal armour is ignored](rulings/w6), and that [it stacks](rulings/w4).
