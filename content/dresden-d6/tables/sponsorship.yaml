title: A sponsor’s dice
columns:
  - { key: label, heading: Gift }
  - { key: rule, heading: Worth }
rows:
  - { id: grant, label: Each debt, dice: 5, rule: "{dice}D", ruling: E68 }
  - { id: mojo, label: Dice taken as Mojo, each: 3, rule: "{each} Mojo per die" }
  - { id: refusal, label: Refusing a compel, dice: 1, rule: "Action Dice spent: {dice}", ruling: E68 }
