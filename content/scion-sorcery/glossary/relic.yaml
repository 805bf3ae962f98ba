name: Relic
aliases: [Birthright]
definition: A magical object, bought as a Birthright and rated in levels.
see: sources-of-power/talisman
base-game: yes
