name: Summoning
aliases: [Summoning rules]
source: rulebook
topic: Thaumaturgy
effect: refers
rule: The table has official rules for summoning, but they are not in the source.
lost-links: The summoning rules.
