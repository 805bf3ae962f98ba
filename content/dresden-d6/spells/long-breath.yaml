name: Long Breath
summary: Makes one breath last an hour, so long as you do not say a word.
purposes: [enhancement, defence]
source: ours
description: Friends of the caster often ask for it to be cast again.
skill: Alteration
elements: [Air]
dice: 3D
range: self
duration: 1 hour
material: A paper bag, breathed from and burst
effect: >-
  You need no air for the hour, under water, in smoke or in a locked trunk. When a blow, a fright or hard work
  might knock the breath out of you, roll Strength +3D against the damage, or against a Moderate difficulty if
  there is none, to keep it.

  One spoken word lets it all go, and that includes a spell’s vocal component. Your eyes and skin get no
  protection.
