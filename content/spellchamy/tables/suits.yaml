title: Amount by suit
note: Cut the deck to find a Joker's suit.
columns:
  - { key: label, heading: Suit }
  - { key: units, heading: Units }
rows:
  - { id: clubs, label: Clubs ♣, units: 1 }
  - { id: diamonds, label: Diamonds ♦, units: 2 }
  - { id: hearts, label: Hearts ♥, units: 3 }
  - { id: spades, label: Spades ♠, units: 4 }
