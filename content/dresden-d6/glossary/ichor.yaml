name: Ichor
definition: The rulebook’s word, used once, for the raw power that a caster directs into a spell.
see: rules/casting#improvising-a-spell
