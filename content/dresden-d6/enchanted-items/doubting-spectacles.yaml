name: Doubting Spectacles
summary: Twice a day, these glasses show which things in view are made of ectoplasm.
purposes: [information]
source: ours
description: >-
  Ground by an optician who had once been paid in faerie gold.
elements: [Spirit]
dice: 4D
duration: 1 round
access: anyone
charges: 2
complexity: fairly simple
material: Wire frames, with lenses rinsed in rainwater
effect: >-
  Polish the lenses to spend a charge. Add 4D to Perception rolls to see through a conjured object, or the
  borrowed body of a spirit, within range. Whatever you see through looks like wet jelly. Veils and illusions
  of the mind are unaffected.

  They are somebody else’s prescription. While you wear them, take −1D to aim.
