name: Item of Power
aliases: [IoP, IoPs]
definition: An object that carries supernatural powers for its owner.
see: house-rules/refinement-on-an-item-of-power
base-game: yes
