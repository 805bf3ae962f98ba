title: Complexity of construction
columns:
  - { key: label, heading: Complexity }
  - { key: modifier, heading: Difficulty, template: "{+least} to {+most}" }
  - { key: example, heading: Example }
rows:
  - { id: simple, label: Simple, least: 6, most: 10, example: "Harry’s [blasting rod](focus-items/harrys-blasting-rod) or [staff](focus-items/harrys-staff)" }
  - { id: fairly-simple, label: Fairly simple, least: 11, most: 15, example: "Harry’s [force rings](enchanted-items/harrys-force-ring)" }
  - { id: complex, label: Complex, least: 16, most: 20, example: "Harry’s ward amulets" }
  - { id: very-complex, label: Very complex, least: 21, most: 30, example: "[Lil Chicago](enchanted-items/harrys-lil-chicago)" }
  - { id: extremely-complex, label: Extremely complex, least: 31, most: 40, example: The pentacle amulet joined with its gem }
  - { id: challenging, label: Challenging and extremely complex, least: 41, most: 50, example: The Eye of Balor }
  - { id: legendary, label: Legendary, least: 51, modifier: "{+least} or more", example: The Edinburgh wards }
