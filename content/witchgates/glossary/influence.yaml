name: Influence
definition: >-
  A metaspell component that passes a permanent enchantment's effect to an area, or to those who touch its
  anchor. Its full rules are in the parent game.
see: rules/enchanting#permanent-enchantments
base-game: yes
