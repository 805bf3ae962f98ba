name: Counterspell
aliases: [Dispel]
definition: >-
  Undoing another caster’s spell with a Lore roll, an action and a third of its difficulty in Mojo.
see: rules/casting#counterspell
