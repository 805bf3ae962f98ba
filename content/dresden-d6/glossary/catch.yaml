name: Catch
aliases: [The Catch]
definition: >-
  The weakness that gets past a supernatural defence, such as cold iron for a faerie. On an Item of Power it
  lowers the cost.
see: rules/items-of-power#what-an-item-costs
base-game: yes
