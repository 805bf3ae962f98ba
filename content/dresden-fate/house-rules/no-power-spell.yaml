name: 'No "Power: Spell"'
source: rulebook
topic: General
effect: limits
rule: 'You cannot take ["Power: Spell"](powers/power-spell), the optional power that the Paranet Papers give to Molly.'
