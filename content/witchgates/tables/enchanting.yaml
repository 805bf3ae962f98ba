title: Mana and rest
columns:
  - { key: label, heading: What }
  - { key: shown, heading: Amount }
rows:
  - { id: mana, label: Invested in each enchantment, value: 1, shown: '{value} Mana' }
  - { id: rest, label: Rest that recovers it once the enchantment has ended, value: 8, shown: '{value} hours' }
