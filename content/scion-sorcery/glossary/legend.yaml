name: Legend
aliases: [Legend pool, Legend points]
definition: Both a rating of mythic power and the pool of points that goes with it.
see: rules/sorcery#legend
base-game: yes
