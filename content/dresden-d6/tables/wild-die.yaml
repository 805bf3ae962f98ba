title: The Wild Die
columns:
  - { key: label, heading: Throw }
  - { key: rule, heading: What happens }
rows:
  - { id: one, label: A 1 on its first throw, rule: "A complication, or it cancels itself and the highest other die, as the GM chooses", ruling: E99 }
