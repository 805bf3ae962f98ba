name: Imbue
aliases: [imbued, reclaim]
definition: >-
  To tie up Legend points in an effect, in place of spending them. They stay there until you reclaim them.
base-game: yes
