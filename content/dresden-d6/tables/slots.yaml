title: Slots
note: The book gives these in its running text. We gathered them here.
columns:
  - { key: label, heading: Slot }
  - { key: rule, heading: Number }
rows:
  - { id: spells, label: Active spells, each: 1, rule: "{each} per whole die of their skill" }
  - { id: potions, label: Potions, each: 1, rule: "{each} per whole die of Potions" }
  - { id: items, label: Item slots, each: 1, rule: "{each} per whole die of Craft Item" }
  - { id: focus, label: A focus item, slots: 1, rule: "Takes {slots}" }
  - { id: enchanted, label: Enchanted items, items: 2, rule: "{items} to a slot" }
