title: The dice of a summoning
topic: Spell charts
type: contradiction
book: >-
  The rule tells you to aim five dice above the entity’s Willpower. The example adds 5D to the summoner’s own
  Willpower instead.
ruling: Buy effect dice as for any spell, and roll them against the entity’s Willpower.
why: This keeps the ordinary pricing of spells.
