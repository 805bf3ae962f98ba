name: Refresh
definition: The Fate Points that a character starts with. Powers are paid for by lowering it, so their costs are negative.
see: house-rules/cost-of-sponsored-magic
base-game: yes
