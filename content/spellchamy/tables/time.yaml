title: Time
columns:
  - { key: label, heading: Rarity }
  - { key: text, heading: Each unit, template: '{minutes} minutes. For example: {examples}.' }
rows:
  - id: common
    label: Common
    minutes: 5
    examples: a plain chant or reading, intricate gestures, a simple rite, letting blood
  - id: uncommon
    label: Uncommon
    minutes: 10
    examples: a longer chant or reading, a simple ceremony, a wait, a blood sacrifice, sex
  - id: rare
    label: Rare
    minutes: 60
    text: '1 hour. For example: {examples}.'
    examples: reading difficult chapters, ornate singing and chanting, an orgy, an elaborate rite
  - id: exotic
    label: Exotic
    minutes: 1440
    text: '1 day. For example: {examples}.'
    examples: a huge rite for several practitioners, a ceremony of devotion, observances repeated many times over
