name: Spell Potential
aliases: [SP]
definition: Points granted by a spell's components and spent on its damage, defence, accuracy or Strength.
see: rules/spell-potential
