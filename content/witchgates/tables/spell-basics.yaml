title: A spell's starting values and limit
columns:
  - { key: label, heading: What }
  - { key: value, heading: Number }
rows:
  - { id: low-damage, label: Base low damage, value: 1 }
  - { id: high-damage, label: Base high damage, value: 3 }
  - { id: most-avoid-dc, label: Highest Avoid DC that can be bought, value: 3, limits: final DC, ruling: W3 }
