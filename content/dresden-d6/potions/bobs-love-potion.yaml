name: Bob’s ‘Love’ Potion
summary: The drinker loses all inhibition unless they pass a Willpower roll.
purposes: [control]
source: rulebook
description: In truth a lust potion, which sends the drinker’s libido through the roof.
range: Self
duration: 1 minute
difficulty: 12
effect: >-
  The drinker loses their inhibitions unless they pass a Moderate Willpower roll. On a failure they are
  Seized by Lust; what that means is up to the table.
audit:
  difficulty:
    unverifiable: >-
      The book gives no dice. The base and the minute alone make 12, which would leave the effect unpaid
      for.
    ruling: E88
