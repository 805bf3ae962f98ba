name: Lost Property of the Deep
summary: A water spirit fetches something that sank, and takes something of yours in trade.
purposes: [summoning, utility]
source: ours
description: >-
  Everything ever thrown off that bridge has been carefully put away by somebody.
skill: Conjuration/Summoning
elements: [Water]
dice: 4D
range: 100 m
duration: 1 hour
vocal: A description of what was lost
material: A keepsake that you will miss
effect: >-
  At the water’s edge, roll the spell’s dice against the spirit’s Willpower, usually 3D. If you win, it
  searches the bottom within range and brings up the one thing that best fits your words, as heavy as [its
  dice can lift](tables/effect-sizes). It does not bring the living.

  It keeps your keepsake whatever it finds. That is a [symbolic link](tables/symbolic-links) to you, in the
  hands of a creature that trades.
