name: Low Tide
summary: Draws a willing person’s pain away for an hour, after which it all comes back.
purposes: [healing]
source: ours
description: >-
  The sea has not gone anywhere. Do not build on the sand.
skill: Enchantment
elements: [Water]
dice: 3D
enchantment: easy
range: touch
duration: 1 hour
vocal: Hush, in time with their breath
gestures: Draw a damp hand across their brow
effect: >-
  A willing person ignores up to 3D in penalties from pain, and can talk, walk or lie still to be stitched.
  Nothing is healed. They feel no new injury either, so the GM keeps their damage secret.

  When it ends they roll Moderate Strength, or Difficult if they ran or fought, and faint on a failure. It
  will not take again until they have slept.
