name: Improvising
aliases: [Improv, Improv a Spell]
definition: Casting a spell that you never learned, at a difficulty that the GM sets.
see: rules/casting#improvising-a-spell
