name: TN
aliases: [Target number]
definition: The number that a roll must reach.
see: rules/introduction#rolling-dice
base-game: yes
