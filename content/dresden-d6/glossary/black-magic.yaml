name: Black magic
definition: Mortal magic that breaks one of the Laws of Magic.
see: rules/black-magic
