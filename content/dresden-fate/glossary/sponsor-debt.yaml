name: Sponsor debt
aliases: [Sponsored Debt]
definition: Compels that a caster owes to a sponsor in return for help.
see: house-rules/free-one-stress-spells
base-game: yes
