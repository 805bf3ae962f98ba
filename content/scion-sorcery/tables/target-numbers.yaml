title: Target numbers (base game)
note: From Scion Second Edition. The sorcery text assumes them.
columns:
  - { key: label, heading: Tier }
  - { key: succeeds, heading: A die succeeds on, template: "{target} or more" }
rows:
  - { id: usual, label: Below Demigod, target: 8 }
  - { id: divine, label: Demigods and Gods, target: 7 }
