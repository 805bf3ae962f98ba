name: Zone
aliases: [border, zone border]
definition: One area of a scene. A border between two zones has a rating for how hard it is to cross.
see: house-rules/forced-movement
base-game: yes
