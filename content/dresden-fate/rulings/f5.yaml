title: How much longer Frequency makes a potion last
topic: Crafting
type: gap
book: Frequency is said not to work on potions as it does on enchanted items, and then to lengthen them. No rate is given.
ruling: >-
  Each point of Frequency makes a potion last one step of time longer. Take the steps from the base game.
why: With no rate given, one step for one point is the simplest.
house-number: yes
