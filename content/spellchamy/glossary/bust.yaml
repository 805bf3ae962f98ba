name: Bust
aliases: [Botch, Going bust]
definition: A roll in which more than half of the dice first show 1. It fails whatever the others show.
see: rules/introduction#rolling-dice
base-game: yes
