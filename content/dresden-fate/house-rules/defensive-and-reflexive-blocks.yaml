name: Defensive and reflexive Blocks
source: rulebook
topic: Evocation
effect: allows
rule: You may cast "defensive" Blocks as page 270 of the Paranet Papers describes. The [Reflexive Block](powers/reflexive-block) stunt adds a "reflexive" way to Block.
lost-links: The fuller discussion of defensive and reflexive Blocks.
