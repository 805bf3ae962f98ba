title: Time
columns:
  - { key: label, heading: Rarity }
  - { key: length, heading: Each unit, template: '{minutes} minutes' }
  - { key: examples, heading: Spent on }
rows:
  - id: common
    label: Common
    minutes: 5
    examples: A plain chant or reading, intricate gestures, a simple rite, letting blood
  - id: uncommon
    label: Uncommon
    minutes: 10
    examples: A longer chant or reading, a simple ceremony, a wait, a blood sacrifice, sex
  - id: rare
    label: Rare
    minutes: 60
    length: 1 hour
    examples: Reading difficult chapters, ornate singing and chanting, an orgy, an elaborate rite
  - id: exotic
    label: Exotic
    minutes: 1440
    length: 1 day
    examples: A huge rite for several practitioners, a ceremony of devotion, observances repeated many times over
