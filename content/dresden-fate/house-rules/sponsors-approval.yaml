name: The sponsor's approval
summary: Your sponsor must approve of each spell that you cast with their magic.
source: rulebook
topic: Sponsored magic
effect: limits
rule: Your sponsor must approve of each spell that you cast with their magic, whether they say so or it is understood.
