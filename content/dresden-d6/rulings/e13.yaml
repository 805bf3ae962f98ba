title: What Willpower rolls against
topic: Casting
type: ambiguity
book: >-
  The general rule sets the target’s Willpower against the spell’s difficulty, so every discount makes a spell
  easier to resist. Several spells set their effect dice against Willpower instead.
ruling: >-
  If the spell names dice to resist, roll against their total. Otherwise roll against the difficulty at which
  it was cast. As with any difficulty, a tie is enough.
why: A spell’s own rule comes before the general one.
