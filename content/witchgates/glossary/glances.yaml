name: Glances
aliases: [Dice/Glances, Hits]
definition: >-
  Glances and Hits are the two costs of components in the parent game. The Dice/Glances that a spell needs
  set a construct's tier.
see: rulings/w2
base-game: yes
