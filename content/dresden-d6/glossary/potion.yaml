name: Potion
definition: A spell brewed in advance, which anyone can use, once.
see: rules/potions
