name: One-time discount
definition: >-
  Points taken off the cost of an Item of Power: more if it is hard to hide.
see: rules/items-of-power#what-an-item-costs
