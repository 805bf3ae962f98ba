title: A Talisman's figures
columns:
  - { key: label, heading: Figure }
  - { key: rule, heading: Rule }
rows:
  - { id: minimum, label: Minimum Relic level, divisor: 2, rule: "Legend ÷ {divisor}, rounded up" }
  - { id: supply, label: Legend each session, times: 2, rule: "Relic level × {times}, or your Legend if that is lower" }
