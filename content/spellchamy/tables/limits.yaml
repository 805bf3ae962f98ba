title: Limits on components
columns:
  - { key: label, heading: Limit }
  - { key: value, heading: Number }
rows:
  - { id: categories, label: Fewest categories in a spell, value: 3 }
  - { id: per-category, label: Most cards in one category, value: 2 }
  - { id: objects, label: Most cards on ritual objects, value: 1, ruling: S9 }
