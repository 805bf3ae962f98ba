title: What Refinement buys
columns:
  - { key: label, heading: Purchase }
  - { key: points, heading: Points }
  - { key: limit, heading: Limit }
rows:
  - { id: specialization, label: +1 to a specialization, points: 1, limit: It must fit its pyramid. }
  - { id: focus-slot, label: A focus item slot, points: 1, limit: The only purchase open to an Item of Power. }
  - { id: element, label: A new element, points: 1, limit: Permanent. Needs Evocation., ruling: F4 }
  - { id: rote, label: One more rote, points: 1, limit: Permanent. }
