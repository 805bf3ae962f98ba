name: Raise
definition: Each full <Cell of="rolls#raise" /> by which a roll beats its TN.
see: rules/introduction#rolling-dice
base-game: yes
