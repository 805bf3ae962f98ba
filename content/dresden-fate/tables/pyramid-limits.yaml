title: The tallest pyramids of the narrow powers
columns:
  - { key: label, heading: Power }
  - { key: most, heading: At most }
  - { key: bonuses, heading: Made of }
rows:
  - { id: channeling, label: Channeling, top: 2, second: 1, most: "{+top}/{+second}", bonuses: Power and control }
  - { id: ritual, label: Ritual, top: 3, second: 2, third: 1, most: "{+top}/{+second}/{+third}", bonuses: "Complexity, control and power", ruling: F8 }
