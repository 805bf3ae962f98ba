title: Casting numbers
columns:
  - { key: label, heading: What }
  - { key: shown, heading: Number, template: '{value}' }
rows:
  - { id: spirit-tn, label: Spirit roll to invest, value: 5, shown: 'TN {value} (Fair)' }
  - { id: wind-per-day, label: Invested Wind regained each day, value: 1 }
  - { id: cap, label: 'Highest Reliability, if the Marshal wants a cap', value: 19, ruling: S13 }
  - { id: mishaps, label: Chart for a mishap, shown: '[Spell Reliability Chart](tables/reliability-mishaps)', ruling: S2 }
