name: Red Court Antivenom
summary: Helps your Willpower against a Red Court vampire’s saliva.
purposes: [defence]
source: rulebook
description: >-
  A great help against the addictive saliva of Red Court vampires, though it gives no immunity.
dice: 5D
range: Self
duration: 1 minute
difficulty: 15
effect: Add 5D to Willpower against the saliva’s roll.
note: Drink it the moment the saliva touches you.
audit:
  difficulty:
    erratum: >-
      Priced from the spell charts, as the book prices Merrin’s potion, it comes to 27. The printed 15 pays
      for the dice alone.
    computed: 27
    ruling: E88
