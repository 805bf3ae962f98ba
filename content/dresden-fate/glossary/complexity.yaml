name: Complexity
definition: The size of a work of thaumaturgy, in shifts.
see: house-rules/ritual-bonuses-boost-power
base-game: yes
