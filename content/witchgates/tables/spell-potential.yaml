title: What Spell Potential buys
note: >-
  The first three are offensive and the next three defensive. Some damage, such as burning or electrical,
  may ignore normal armour.
columns:
  - { key: label, heading: Purchase }
  - { key: cost, heading: Cost }
  - { key: effect, heading: Effect }
  - { key: stacks, heading: Stacks }
rows:
  - { id: damage, label: Damage, use: Offensive, cost: 1, gives: 1, stacks: 'Yes', effect: '{+gives} to low or to high damage' }
  - { id: armour-piercing, label: Armour piercing, use: Offensive, cost: 1, gives: 1, stacks: 'Yes', effect: 'Ignore {gives} point of armour' }
  - { id: avoid-dc, label: Avoid DC, use: Offensive, cost: 2, gives: 1, stacks: To a limit, effect: '{+gives} to the Avoid DC' }
  - { id: armour, label: Armour, use: Defensive, cost: 1, gives: 1, stacks: 'Yes', effect: '{+gives} physical or mental armour' }
  - { id: defensive-checks, label: Defensive checks, use: Defensive, cost: 2, gives: 1, stacks: 'Yes', effect: '{+gives} on defensive Ability Checks' }
  - { id: typed-armour, label: Typed armour, use: Defensive, cost: 2, gives: 1, stacks: Not stated, effect: '{+gives} armour against one energy or type of damage' }
  - { id: ammo, label: Ammo, use: Other, cost: 1, gives: 1, stacks: Not stated, effect: '{gives} Ammo for Ranged Combat attacks' }
  - { id: strength, label: Strength, use: Other, cost: 1, gives: 1, stacks: Not stated, effect: '{+gives} Strength' }
  - { id: creation-points, label: Creation points, use: Other, cost: 1, gives: 2, stacks: Not stated, effect: '{+gives} creation points for a construct' }
