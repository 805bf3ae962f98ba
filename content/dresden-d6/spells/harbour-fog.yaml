name: Harbour Fog
summary: Calls real fog off nearby water to fill a yard or a stretch of street.
purposes: [concealment]
source: ours
description: >-
  It arrives smelling of diesel and low tide, like an uncle.
skill: Conjuration/Summoning
elements: [Water]
dice: 4D
shape: area 5
range: 100 m
duration: 1 hour
vocal: A low note, like a ship’s horn
material: A jar of the same water, poured out
effect: >-
  Fog rolls in from a river, lake or sea within range and settles on the area. To see anything more than an
  inch away in it, a person must beat the spell’s dice with Perception. That includes you. It is real fog, so
  it blinds cameras too, and the Sight is no help.

  It stays where it settled, never goes indoors, and tears apart in a strong wind. Sound carries beautifully
  in it.
