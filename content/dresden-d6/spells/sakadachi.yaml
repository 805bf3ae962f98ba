name: Sakadachi
summary: Turns gravity over in an area, and everything there falls upwards.
purposes: [attack, control]
aliases: [Sakadachi (Falling Reverse), Falling Reverse, Gravity Inversion]
source: rulebook
description: >-
  Levi’s spell for turning gravity upside down. He calls its element Chi, the Godai name for Earth.
skill: Evocation
elements: [Chi (Earth)]
dice: 5D
shape: area 5
range: 5"
vocal: Sakadachi!
focus: Jade ring, worn on the right index finger
difficulty: 15
mojo: 5
difficulty-without-focus: 30
mojo-without-focus: 10
effect: >-
  Within a radius of 5", everything falls upwards. Whatever meets a ceiling or another obstacle takes 5D
  damage.

  With nothing overhead, targets rise 13 to 18 metres and drop when the spell ends. They take the 5D on
  landing and lie prone until they spend an action to stand.
note: Levi also keeps this spell in his [Sakadachi Ring](enchanted-items/sakadachi-ring).
