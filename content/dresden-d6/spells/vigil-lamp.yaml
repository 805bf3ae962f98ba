name: Vigil Lamp
summary: For a day, a flame shows whether an absent friend is well, hurt or dead.
purposes: [information]
source: ours
description: >-
  It is meant to let you sleep. Nobody who has lit one has ever slept.
skill: Divination
elements: [Fire]
divination: signs of life
range: 1,000 km
relationship: friends
duration: 1 day
material: A day’s lamp oil
symbolic-links: [possession]
effect: >-
  Stand the lamp on something that your friend owns. It burns tall while they are well, sinks with each level
  of damage, and goes out if they die. A friend who wants no watching resists with Willpower against the
  spell’s difficulty. It never says where they are.

  It also goes out if they leave its range, pass behind a ward or step into the Nevernever, and it looks
  exactly the same.
