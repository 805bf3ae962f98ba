name: Practitioner
definition: Someone who works these spells, and the name of the roll to cast one.
see: rules/casting#the-practitioner-roll
