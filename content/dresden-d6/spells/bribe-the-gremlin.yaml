name: Bribe the Gremlin
summary: A gremlin keeps one machine running in spite of your magic, for an hour.
purposes: [summoning, utility]
source: ours
description: >-
  Who better to know how a thing breaks?
skill: Conjuration/Summoning
elements: [Metal]
dice: 3D
range: touch
duration: 1 hour
material: A handful of small, important-looking screws
effect: >-
  Roll the spell’s dice against the gremlin’s Willpower, usually 2D. If you win, it climbs into one machine no
  larger than a car, and sees it through this casting. Whenever the machine would be [hexed](tables/hexing) by
  accident, roll the dice: a total above the Mojo spent keeps it running. Deliberate hexing sends the gremlin
  packing.

  It takes one part with it when it goes. You will not know which until you need it.
