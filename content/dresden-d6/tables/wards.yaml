title: Wards
columns:
  - { key: label, heading: Quality }
  - { key: modifier, heading: Difficulty, template: "{+value}" }
rows:
  - { id: dice, label: Dice of protection, each: 3, modifier: "{+each} per die" }
  - { id: wardflame, label: Linked to a wardflame, aliases: [wardsflame], each: 2, modifier: "{+each} per die of protection", ruling: E50 }
  - { id: warning-links, label: Symbolic link that warns of intruders, each: 3, modifier: "{+each} per link", ruling: E51 }
  - { id: landmine, label: Landmine, modifier: "The stored spell’s difficulty" }
  - { id: landmine-aim, label: Landmine that aims itself, each: 1, modifier: "{+each} per die of targeting (usually Marksmanship) above the stored spell’s dice", ruling: E52 }
  - { id: conditions, label: Simple conditions, each: 2, modifier: "{+each} per condition" }
