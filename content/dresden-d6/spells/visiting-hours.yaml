name: Visiting Hours
summary: Keeps your magic from wrecking the machines around you for an hour.
purposes: [utility, defence]
source: ours
description: For the wizard whose friend is on a ventilator, and who has so far been waving from the car park.
skill: Wards
elements: [Spirit]
dice: 5D
shield: personal armour
range: self
duration: 1 hour
gestures: Wind it round both wrists
material: A reel of copper wire
effect: >-
  Your presence hexes nothing. Whenever anger, fright or pain would set off a hex by accident, make a Very
  Difficult roll of Willpower +5D to hold it in. Casting any other spell ends the protection at once.

  It is all still in there. When the spell ends, technology near you suffers a [hex](tables/hexing) of the
  chart’s third row, and one row worse for each time that you had to roll. Be outdoors.
