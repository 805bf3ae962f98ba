name: Word on the Wind
summary: Sends a few spoken sentences across town to a place in the open air.
purposes: [communication]
source: ours
description: For the wizard who has killed four telephones since March.
skill: Evocation
elements: [Air]
dice: 1D
range: 10 km
duration: 1 round
vocal: The message itself
effect: >-
  Name an outdoor spot within range where you have stood, and talk for a round. Your voice arrives there at
  the loudness of ordinary talk. In traffic or a gale, a listener needs an Easy Perception roll to catch it
  all.

  The wind delivers to an address, not to a person. Whoever is standing there hears you, no answer comes
  back, and a shut window stops it.
