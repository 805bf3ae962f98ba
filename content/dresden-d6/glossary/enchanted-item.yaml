name: Enchanted item
definition: A crafted item that stores one spell, ready to be released.
see: rules/enchanted-items
