name: Rifflitum
summary: A shield of force that soaks damage until a blow beats it.
purposes: [defence]
aliases: [Rifflitum and Other Shield Spells]
source: rulebook
description: Harry’s magical shield, which takes the force out of an incoming blow.
skill: Evocation
elements: [Spirit]
dice: 5D
shield: simple shield
range: Self
duration: 2 rounds
vocal: Rifflitum!
focus: focus-items/harrys-shield-bracelet
difficulty: 6
mojo: 2
effect: >-
  A plain shield of Spirit opposes damage with 5D. Roll Marksmanship to put it in an attack’s way. Damage
  that beats it dispels it, and the rest reaches the caster.
note: Other shield spells have more dice, last longer, or let chosen energies through.
