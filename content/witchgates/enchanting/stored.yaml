name: Stored Enchantment
aliases: [Stored spell]
source: rulebook
row: stored
description: A spell for one use, kept in a rune with <Cell of="enchanting#mana" /> invested Mana and cast when the rune is broken.
details: >-
  Anyone can break it, and normally picks the target. See [the rule in
  full](rules/enchanting#stored-enchantments).
