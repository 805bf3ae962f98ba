name: Always-on enchanted items
source: rulebook
topic: Crafting
effect: refers
rule: The table has a rule for making enchanted items that are always on.
lost-links: The rule for always-on items.
