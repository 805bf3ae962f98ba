title: Target numbers and raises
note: From the base game, Deadlands Classic. The rulebook itself names only Fair.
columns:
  - { key: label, heading: Name }
  - { key: shown, heading: Number, template: 'TN {value}' }
rows:
  - { id: foolproof, label: Foolproof, value: 3 }
  - { id: fair, label: Fair, value: 5 }
  - { id: onerous, label: Onerous, value: 7 }
  - { id: hard, label: Hard, value: 9 }
  - { id: incredible, label: Incredible, value: 11 }
  - { id: raise, label: A raise, value: 5, shown: 'Each full {value} over the TN' }
