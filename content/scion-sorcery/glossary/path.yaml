name: Path
definition: A part of a character's life that gives contacts and access to resources.
see: sources-of-power/patronage#invoke
base-game: yes
