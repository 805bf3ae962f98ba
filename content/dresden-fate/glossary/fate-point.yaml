name: Fate Point
aliases: [FP, FPs]
definition: A point that a player spends to invoke an aspect, or to raise a potion's strength.
see: house-rules/free-one-stress-spells
base-game: yes
