name: Attacks cannot be extended
aliases: [Extending Evocations]
source: rulebook
topic: Evocation
effect: limits
rule: Evocation's trapping for prolonging a spell, Extending Evocations, does not work on an Attack.
