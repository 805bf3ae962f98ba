name: Harry’s Lil Chicago
summary: A model of Chicago for divining anything within the city.
purposes: [information]
aliases: [Little Chicago]
source: rulebook
description: Harry’s aid to divination within his own city.
dice: 9D
charges: 1
complexity: very complex
material: Various
difficulty: 25
effect: A 9D divination that works only in the Chicago area.
guessed:
  - { field: complexity, what: the lowest number of that band }
audit:
  difficulty:
    unverifiable: >-
      The book gives only a band for its complexity, 21 to 30, and does not say who can use it or what
      components its spell has. Those could bring it to 25, which also lies within the band alone.
    ruling: E76
