name: Bust
aliases: [Botch, Going bust]
definition: >-
  A roll in which more than half of the dice first show 1. A bust in research ends that line of research. A
  bust in study means that you can never learn the spell.
see: rules/introduction#rolling-dice
base-game: yes
