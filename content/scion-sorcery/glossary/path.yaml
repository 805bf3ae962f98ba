name: Path
definition: >-
  Something that a character has which gives access to resources, such as followers, sites and equipment.
see: sources-of-power/patronage#invoke
base-game: yes
