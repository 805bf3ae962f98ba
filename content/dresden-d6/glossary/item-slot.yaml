name: Item slot
definition: >-
  Room for one focus item or two enchanted items. You have one for each whole die in Craft Item.
see: rules/crafting#item-slots
