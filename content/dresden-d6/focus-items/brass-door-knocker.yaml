name: Brass Door Knocker
summary: A lion’s-head knocker that steadies Spirit evocations.
purposes: [enhancement]
source: ours
description: The lion has the look of someone who knows that you are in there.
elements: [Spirit]
skills: [Evocation]
bonus: 2D
bonus-to: roll
material: The knocker of a demolished courthouse
effect: >-
  Adds 2D to the roll to cast Spirit evocations. It is gripped by the ring and weighs as much as a brick: it
  fills a hand, ruins a pocket and is the first thing that a search takes away.
