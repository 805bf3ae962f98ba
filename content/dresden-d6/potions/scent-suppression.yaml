name: Scent Suppression
summary: Hides the drinker’s smell from predators.
purposes: [concealment]
source: rulebook
description: Hides the drinker’s smell from predators.
dice: 5D
range: Self
duration: 3 hours
difficulty: 15
effect: Add 5D to Sneak rolls to keep a predator from scenting you.
audit:
  difficulty:
    erratum: >-
      Priced from the spell charts, as the book prices Merrin’s potion, it comes to 53. The printed 15 pays
      for the dice alone, and nothing for the 3 hours.
    computed: 53
    ruling: E88
