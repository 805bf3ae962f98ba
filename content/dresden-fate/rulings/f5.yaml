title: How much longer Frequency makes a potion last
topic: Crafting
type: gap
book: Frequency is said not to work on potions as it does on enchanted items, and then to lengthen them. No rate is given.
ruling: Each point of Frequency adds one step on the base game's ladder of time.
why: One step is the smallest increase that the base game has.
house-number: yes
