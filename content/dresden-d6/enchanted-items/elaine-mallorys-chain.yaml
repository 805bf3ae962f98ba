name: Elaine Mallory’s Chain
summary: Gives an electric shock to whoever it hits.
purposes: [attack]
source: rulebook
description: A chain that holds an electric charge and delivers it like a Taser.
dice: 5D
charges: 1
material: A metal chain
recharge: From lightning, a wall socket or any other source of electricity
difficulty: 15
effect: A 5D electrical attack. Roll Melee to hit.
audit:
  difficulty:
    unverifiable: >-
      The book gives no complexity, and does not say who can use it or what components its spell has.
