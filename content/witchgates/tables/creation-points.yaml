title: What creation points buy
columns:
  - { key: label, heading: Purchase }
  - { key: cost, heading: Cost }
rows:
  - { id: physical-health, label: A box of Physical Health, cost: 1 }
  - { id: stress, label: A box of Stress, cost: 1 }
  - { id: new-skill, label: A new skill, cost: 1 }
  - { id: skill-level, label: One more level in a skill, cost: 1 }
