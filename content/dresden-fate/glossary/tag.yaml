name: Tag
aliases: [tag for effect]
definition: >-
  A use of an aspect, such as one that a maneuver has placed. A tag "for effect" makes something happen,
  such as moving the target.
see: house-rules/forced-movement
base-game: yes
