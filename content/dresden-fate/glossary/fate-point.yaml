name: Fate Point
aliases: [FP, FPs]
definition: The currency that a player spends to invoke an aspect, and earns by accepting a compel.
see: house-rules/free-one-stress-spells
base-game: yes
