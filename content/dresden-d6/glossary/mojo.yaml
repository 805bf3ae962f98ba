name: Mojo
aliases: [Mojo Points, Mojo pool]
definition: The points that a caster spends on spells. A spell costs its difficulty ÷ <Cell of="spell-base#mojo" />.
see: rules/casting#mojo
