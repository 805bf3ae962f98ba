name: Enchantment
aliases: [Encantment, Enchantments]
definition: The skill of swaying minds and behaviour. It also casts veils.
see: rules/enchantments
