name: Effect dice
aliases: [Dice of effect]
definition: >-
  How strong a spell is: its dice of damage, protection or bonus.
see: rules/creating-spells#effect-dice
