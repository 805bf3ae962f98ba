name: Mojo
aliases: [Mojo Points, Mojo pool]
definition: The points that a caster spends on spells. A spell costs a third of its difficulty.
see: rules/casting#mojo
