name: Scrapyard Magnet
summary: A horseshoe magnet that steadies Metal evocations and wards alike.
purposes: [enhancement]
source: ours
description: It comes home from every walk with somebody’s keys.
elements: [Metal]
skills: [Evocation, Wards]
bonus: 1D
bonus-to: roll
material: A horseshoe magnet, wound with wire from a wrecked car
effect: >-
  Adds 1D to the roll to cast Metal spells with Evocation or Wards. It wipes hotel key cards, misleads
  compasses and counts as bringing iron into any faerie’s house.
