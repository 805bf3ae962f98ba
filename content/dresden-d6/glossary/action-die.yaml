name: Action Die
aliases: [Action Dice]
definition: >-
  A die that a character holds in reserve and spends for a benefit. Here one pays for a rest, produces a handy
  potion, or refuses a sponsor’s demand.
see: rules/recovering-mojo#resting
base-game: yes
