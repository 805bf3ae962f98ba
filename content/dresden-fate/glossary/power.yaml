name: Power
definition: The strength of a spell. Conviction governs how much a caster can call up.
see: house-rules/casting-through-a-block
base-game: yes
