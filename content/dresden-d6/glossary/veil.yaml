name: Veil
aliases: [Invisibility]
definition: A spell that hides someone or something from notice.
see: rules/veils
