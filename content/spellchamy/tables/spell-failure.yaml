title: Spell Failure Result
note: The rulebook's first chart for the same roll. It does not explain these results.
columns:
  - { key: roll, heading: 2d6, template: '{from}–{to}' }
  - { key: label, heading: Result }
rows:
  - { id: major, from: 2, to: 5, label: Unpredictable Result }
  - { id: failure, from: 6, to: 11, label: Complete Failure }
  - { id: catastrophic, from: 12, to: 12, roll: '{to}', label: Extremely Dangerous }
