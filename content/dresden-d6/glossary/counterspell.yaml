name: Counterspell
aliases: [Dispel]
definition: >-
  Undoing another caster’s spell with a Lore roll, an action and its difficulty ÷ <Cell of="spell-base#mojo" /> in Mojo.
see: rules/casting#counterspell
