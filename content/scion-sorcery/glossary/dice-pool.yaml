name: Dice pool
aliases: [target number]
definition: The ten-sided dice of one roll. Each that reaches the target number is a success, and 10s roll again.
see: tables/target-numbers
base-game: yes
