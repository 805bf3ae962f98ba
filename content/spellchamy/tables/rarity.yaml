title: Rarity by card
columns:
  - { key: label, heading: Rarity }
  - { key: ranks, heading: Cards }
rows:
  - { id: common, label: Common, ranks: ['2', '3', '4', '5', '6', '7'] }
  - { id: uncommon, label: Uncommon, ranks: ['8', '9', '10', Jack, Queen] }
  - { id: rare, label: Rare, ranks: [King, Ace] }
  - { id: exotic, label: Exotic, ranks: [Joker] }
