title: Poker hands, lowest first
note: From the base game, Deadlands Classic. That an Ace may be high or low in a Straight is our ruling.
columns:
  - { key: label, heading: Hand }
  - { key: holds, heading: It holds }
rows:
  - { id: nothing, label: No hand, holds: None of the below }
  - { id: ace, label: Ace, holds: An Ace, aliases: [ace high] }
  - { id: pair, label: Pair, holds: Two cards of one rank, aliases: [one pair, a pair] }
  - { id: jacks, label: Jacks, holds: A pair of Jacks or higher, aliases: [pair of jacks] }
  - { id: two-pair, label: Two Pair, holds: Two different pairs, aliases: [two pairs, 2 pair] }
  - { id: three-of-a-kind, label: Three of a Kind, holds: Three cards of one rank, aliases: [3 of a kind] }
  - { id: straight, label: Straight, holds: 'Five ranks in a row, the Ace high or low' }
  - { id: flush, label: Flush, holds: Five cards of one suit }
  - { id: full-house, label: Full House, holds: Three of one rank and two of another }
  - { id: four-of-a-kind, label: Four of a Kind, holds: Four cards of one rank, aliases: [4 of a kind] }
  - { id: straight-flush, label: Straight Flush, holds: A Straight in one suit }
  - { id: five-of-a-kind, label: Five of a Kind, holds: 'Five of one rank, with a Joker', ruling: S15, aliases: [5 of a kind] }
  - { id: royal-flush, label: Royal Flush, holds: 10 to Ace in one suit }
