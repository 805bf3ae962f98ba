title: Crafting an enchanted item
columns:
  - { key: label, heading: Quality }
  - { key: modifier, heading: Difficulty, template: "{+value}" }
rows:
  - { id: spell, label: Holds a spell, value: 5, modifier: "The spell’s difficulty {+value}" }
  - { id: anyone, label: Usable by anyone, value: -15, access: true }
  - { id: casters, label: Usable by casters, aliases: [caster, casters only], value: 0, access: true, ruling: E74 }
  - { id: one-person, label: Usable by one person, aliases: [one, owner, maker], value: 15, access: true }
  - { id: charges, label: Charges after the first, each: 5, modifier: "{+each} per charge", ruling: E72 }
  - { id: complexity, label: Complexity of construction, modifier: "The GM sets it from [the examples](tables/complexity)" }
  - { id: always-on, label: "Always on, with no charges", value: 25, ruling: E75 }
