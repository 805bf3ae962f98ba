name: Dice code
aliases: [Pip, Pips]
definition: >-
  A rating such as 4D+2: roll four six-sided dice and add 2. The added points are pips, and only the dice
  count towards slots.
see: rules/introduction#dice-and-difficulties
base-game: yes
