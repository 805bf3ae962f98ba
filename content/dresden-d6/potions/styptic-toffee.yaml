name: Styptic Toffee
summary: Slows bleeding for an hour, for anyone who can still chew.
purposes: [healing]
source: ours
description: >-
  It buys time for the ambulance, and spares everyone the last words.
dice: 4D
range: self
duration: 1 hour
material: Treacle, yarrow and cobweb
effect: >-
  Your blood thickens. Add the potion’s dice to Strength rolls to survive bleeding or keep a wound from
  worsening. It closes nothing and restores no level of damage. A vampire finds you very hard going.

  You are sluggish, at −1D to Reflexes, and your jaw is stuck shut for the first two rounds.
