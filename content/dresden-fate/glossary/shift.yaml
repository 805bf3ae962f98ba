name: Shift
aliases: [shifts]
definition: One point by which a result beats its opposition.
see: tables/forced-movement
base-game: yes
