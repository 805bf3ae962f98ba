name: Magic Manipulation
aliases: [MM]
definition: The attribute that all nine spellcasting skills belong to.
see: rules/characters#magic-manipulation-skills
