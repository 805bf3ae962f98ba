name: Afterthought Powder
summary: A puff of dust clings to whoever it hits, and glitters for a day, veil or no veil.
purposes: [information]
source: ours
description: >-
  Based on craft glitter, with the persistence slightly reduced.
dice: 4D
shape: cone
duration: 1 day
material: Glitter, burrs and a firefly’s lamp
gestures: Grind it against the sun
effect: >-
  Blow it from your palm. Anyone in the cone who fails to beat its dice with Dodge is marked. Add the dice
  that reached them to Perception and Search rolls to spot or trail them, through a veil or a change of shape.
  Running water washes it off, and nothing else does.

  Some always gets on you, and anyone can see that just as well.
