name: Concentration
aliases: [Maintained spell]
definition: The skill that you roll to keep a maintained spell going.
see: rules/casting#maintaining-a-spell
base-game: yes
