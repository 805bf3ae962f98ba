title: Relationship
columns:
  - { key: label, heading: Caster and target are }
  - { key: modifier, heading: Difficulty, template: "{+value}" }
rows:
  - { id: close-relatives, label: "Close relatives (spouses, parent and child, siblings)", aliases: [close relative, family], value: 0 }
  - { id: close-friends, label: Close friends, aliases: [close friend], value: 2 }
  - { id: friends, label: Friends, aliases: [friend], value: 5 }
  - { id: acquaintances, label: Acquaintances, aliases: [acquaintance], value: 7 }
  - { id: slight-acquaintances, label: Slight acquaintances, aliases: [slight acquaintance], value: 10 }
  - { id: met-once, label: Met once, value: 12 }
  - { id: known-by-reputation, label: Known only by reputation, aliases: [reputation, known only through reputation], value: 15 }
  - { id: strangers, label: Complete strangers, aliases: [stranger], value: 20 }
  - { id: different-species, label: Strangers of different species, aliases: [complete strangers and different species], value: 30 }
