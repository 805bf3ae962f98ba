name: Raise
definition: Each full 5 by which a roll beats its TN.
see: rules/introduction#rolling-dice
base-game: yes
