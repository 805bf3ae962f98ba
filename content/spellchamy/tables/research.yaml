title: Research numbers
columns:
  - { key: label, heading: What }
  - { key: shown, heading: Number, template: '{+value}' }
rows:
  - { id: tn, label: Occult roll to research, value: 5, shown: 'TN {value}', ruling: S5 }
  - { id: assistant-tn, label: Occult roll to assist, value: 5, shown: 'TN {value}' }
  - { id: helped, label: Each assistant who succeeds, value: 1 }
  - { id: hindered, label: Each assistant who fails, value: -1, ruling: S7 }
  - { id: version, label: Each earlier successful version, value: 1 }
  - { id: cards, label: Cards drawn, value: 5, shown: '{value}' }
  - { id: cards-per-raise, label: Cards for each raise, value: 1, ruling: S6 }
  - { id: reliability, label: Base Reliability, value: 10, shown: '{value}' }
  - { id: reliability-per-raise, label: Reliability for each raise, value: 1 }
