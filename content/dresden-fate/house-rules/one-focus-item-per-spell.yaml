name: One focus item per spell
aliases: [two foci, stacking foci]
source: rulebook
topic: Crafting
effect: limits
rule: No spell draws on more than one [focus item](glossary/focus-item) at a time.
