name: Condition
aliases: [Persistent Condition]
definition: >-
  A named state that affects a character, such as a God's punishment. A prohibition is a Persistent one.
see: tables/hubris#condition
base-game: yes
