name: Death curse
definition: A wizard’s last spell, cast at the moment of death with all the power that they have.
see: rules/death-curse
