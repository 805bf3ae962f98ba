name: Rank
definition: What decides a spirit's abilities. It is defined in the parent game.
see: rules/constructs#spirits
base-game: yes
