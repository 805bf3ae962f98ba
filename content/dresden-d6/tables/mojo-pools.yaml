title: Mojo pools
note: The book gives these in its running text. We gathered them here.
columns:
  - { key: label, heading: Who }
  - { key: rule, heading: Mojo }
rows:
  - { id: wizard, label: New wizard, dice: 4, rule: "{dice}D6" }
  - { id: human, label: Ordinary human, dice: 2, rule: "{dice}D6" }
