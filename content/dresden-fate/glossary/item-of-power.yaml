name: Item of Power
aliases: [IoP, IoPs]
definition: An item to which a power, such as Refinement, can be attached.
see: house-rules/refinement-on-an-item-of-power
base-game: yes
