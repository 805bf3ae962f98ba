name: Understudy’s Scarf
summary: Wear it after someone else has, and from behind you pass for them.
purposes: [deception]
source: ours
description: >-
  It has never had a lead role, but it knows everybody’s walk.
elements: [Air]
dice: 4D
range: self
duration: 1 hour
access: anyone
complexity: fairly simple
material: A long theatrical scarf that has never been washed
recharge: Another person wears it for a night
effect: >-
  Throw it over your shoulder to take on the gait, outline and scent of the last person who slept in it.
  Anyone who sees you from behind or across a street must beat 4D with Perception to tell the difference. Your
  face and voice are your own, and give you away at once.

  It is meant for drawing off a hunter, and it works. Have a plan for that.
