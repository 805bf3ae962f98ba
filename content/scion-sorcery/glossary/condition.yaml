name: Condition
aliases: [Persistent Condition]
definition: A named state that affects a character until it is resolved. A Persistent one stays.
see: tables/hubris#condition
base-game: yes
