name: Thaumaturgy
definition: Slow, prepared magic, whose size is measured as Complexity.
see: rules/thaumaturgy-and-crafting
base-game: yes
