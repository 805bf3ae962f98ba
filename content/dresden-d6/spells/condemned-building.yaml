name: Condemned Building
summary: Until sunrise, a small hideout looks boarded up and empty.
purposes: [concealment]
source: ours
description: >-
  Every street has one house that the eye slides off. Tonight it is the one with your witness in it.
skill: Enchantment
elements: [Earth, Spirit]
dice: 5D
veil: yes
shape: area 5
range: touch
duration: until sunrise
material: A brick from a demolished house, crushed
ritual: [circle]
effect: >-
  The masonry in the area takes on the look of long neglect, and the light, noise and people inside are
  veiled. Anyone outside must beat 5D with Perception to notice life there. Those inside face half its dice to
  see out. Whoever walks in sees the truth.

  It fools the ambulance and the pizza driver too. It also recommends the place to anything that is looking
  for an empty building.
preparation: >-
  Walk the walls, trailing brick dust, until the circle closes.
