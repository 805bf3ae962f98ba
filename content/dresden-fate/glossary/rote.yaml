name: Rote
definition: >-
  One of a limited number of set spells. A caster starts with as many as their Lore, and Refinement buys
  more.
see: house-rules/mixing-refinement-points
base-game: yes
