name: Refinement
definition: A power that improves a caster's magic, and can be bought many times.
see: rules/refinement
base-game: yes
