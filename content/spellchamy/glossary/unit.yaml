name: Unit
aliases: [Increment]
definition: >-
  One ounce of a Material, one stretch of Time or one Preparation roll. A card's suit says how many are
  needed.
see: rules/components#from-cards-to-components
