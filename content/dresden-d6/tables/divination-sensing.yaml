title: Sensing a mind
columns:
  - { key: label, heading: To sense }
  - { key: modifier, heading: Difficulty, template: "{+value}" }
rows:
  - { id: seen-object, label: An object that the target sees, value: 5 }
  - { id: random-information, label: Random information, value: 10 }
  - { id: surface-thoughts, label: Surface thoughts, value: 15 }
  - { id: detailed-information, label: Detailed information, value: 20 }
  - { id: deep-secrets, label: Deep personal information, each: 1, least: 25, unit: point, modifier: "{+least} or more" }
