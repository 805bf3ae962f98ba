name: Ward
definition: A fixed barrier that throws attacks back at the attacker.
see: rules/wards
