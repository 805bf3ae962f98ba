title: Mystic or sacred materials
columns:
  - { key: label, heading: Rarity }
  - { key: price, heading: Price of an ounce, template: '${dollars}' }
rows:
  - { id: common, label: Common, dollars: 1 }
  - { id: uncommon, label: Uncommon, dollars: 5 }
  - { id: rare, label: Rare, dollars: 10 }
  - { id: exotic, label: Exotic, dollars: 100, or-more: true, price: '${dollars} at the very least' }
