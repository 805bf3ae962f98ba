title: What counts as organic
ruling: W12
columns:
  - { key: label, heading: Material }
  - { key: organic, heading: Organic }
  - { key: aliases, heading: Such as }
rows:
  - { id: wood, label: Wood, organic: 'Yes', aliases: [oak, yew, willow, rowan, pine, bark] }
  - { id: plant, label: Plant fibre, organic: 'Yes', aliases: [paper, linen, cotton, hemp, straw, vine] }
  - { id: bone, label: Bone, organic: 'Yes', aliases: [horn, antler, ivory, tooth, shell] }
  - { id: flesh, label: Flesh, organic: 'Yes', aliases: [hide, skin, leather, hair, wool, silk, feather] }
  - { id: blood, label: Blood and other fluids, organic: 'Yes', aliases: [sap, resin, honey, milk] }
  - { id: organic, label: Other organic matter, organic: 'Yes' }
  - { id: metal, label: Metal, organic: 'No', aliases: [iron, steel, silver, gold, copper, bronze] }
  - { id: stone, label: Stone and minerals, organic: 'No', aliases: [glass, granite, crystal, gem, clay, brick, concrete] }
  - { id: inorganic, label: Other inorganic matter, organic: 'No' }
