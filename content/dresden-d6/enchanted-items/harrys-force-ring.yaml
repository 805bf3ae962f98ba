name: Harry’s Force Ring
summary: Lets out the motion that it has stored as one blow of force.
purposes: [attack]
source: rulebook
description: A silver ring that skims a little energy from every movement of Harry’s hand.
elements: [Spirit (Force)]
dice: 4D
charges: 1
complexity: fairly simple
material: A silver ring
recharge: Slowly, as the wearer moves
difficulty: 15
effect: A 4D blow of kinetic force. Roll Marksmanship to hit.
guessed:
  - { field: complexity, what: the lowest number of that band }
audit:
  difficulty:
    unverifiable: >-
      The book gives only a band for its complexity, and does not say who can use it or what components its
      spell has. The printed 15 lies within that band alone.
    ruling: E76
