name: Conjured weapons and armor
aliases: [conjured armour]
source: rulebook
topic: Thaumaturgy
effect: limits
rule: A conjured weapon or piece of armor rates no higher than the real thing would.
