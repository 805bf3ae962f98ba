name: Rune
definition: The mark that holds a stored spell. Opening its closed shape casts the spell.
see: rules/enchanting#stored-enchantments
