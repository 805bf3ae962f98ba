title: Elements
note: >-
  Most wizards follow the five Western elements; others follow the five Eastern ones. Levi, the wizard of
  the examples, uses the Japanese Godai names Chi and Sui.
columns:
  - { key: label, heading: Element }
  - { key: traditions, heading: Tradition }
  - { key: aliases, heading: Also called }
rows:
  - { id: air, label: Air, traditions: [Western] }
  - { id: earth, label: Earth, traditions: [Western, Eastern], aliases: [Chi] }
  - { id: fire, label: Fire, traditions: [Western, Eastern] }
  - { id: water, label: Water, traditions: [Western, Eastern], aliases: [Sui] }
  - { id: spirit, label: Spirit, traditions: [Western], aliases: [Force] }
  - { id: wood, label: Wood, traditions: [Eastern] }
  - { id: metal, label: Metal, traditions: [Eastern] }
