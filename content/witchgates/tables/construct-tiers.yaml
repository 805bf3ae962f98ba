title: Simple and Complex constructs
columns:
  - { key: label, heading: Tier }
  - { key: needs, heading: Dice / Glances }
  - { key: points, heading: Points }
  - { key: skill, heading: Free skill level }
  - { key: cap, heading: Skill cap }
rows:
  - { id: simple, label: Simple, least: 0, most: 4, needs: '{most} or fewer', points: 6, skill: 1, cap: 2 }
  - { id: complex, label: Complex, least: 5, needs: '{least} or more', points: 16, skill: 3, cap: 5 }
