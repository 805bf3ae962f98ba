name: Rote
definition: An evocation practised until it is routine. A caster starts with as many as their Lore.
see: house-rules/mixing-refinement-points
base-game: yes
