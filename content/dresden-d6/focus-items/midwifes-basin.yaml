name: Midwife’s Basin
summary: An enamel bowl that strengthens Water alterations, when it is full.
purposes: [enhancement]
source: ours
description: Half the neighbourhood had its first bath in it, and it still takes an interest.
elements: [Water]
skills: [Alteration]
bonus: 2D
material: A chipped enamel basin
effect: >-
  Adds 2D to the effect of Water alterations. It needs clean water for each casting, and somewhere level to
  stand within reach of your hand.
