name: Bad Vintage
summary: Makes your blood poison to whatever drinks it in the next hour.
purposes: [attack, defence]
source: ours
description: Notes of garlic and pennies, with a very short finish.
dice: 6D
range: self
duration: 1 hour
material: Corked wine, garlic and hawthorn
effect: >-
  The first creature to swallow your blood resists 6D of damage with Strength, armour being no help, and if it
  is hurt it lets go to retch. One that stops to sniff you first notices with a Difficult Perception roll.

  You have to be bitten, and the bite does all that it usually does, venom included. A vampire’s family will
  regard the thing as a poisoning, and you as the bottle.
