name: Ace
aliases: [Acing]
definition: A die that shows its highest face. Roll it again and add the result.
see: rules/introduction#rolling-dice
base-game: yes
