name: Backlash
aliases: [fallout]
definition: The price of Power that is not controlled. Backlash hurts the caster, and fallout hurts the surroundings.
base-game: yes
