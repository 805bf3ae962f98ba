name: Long Arm
summary: Lifts and carries one small thing across a room, as your hand would.
purposes: [utility]
source: ours
description: The keys are always on the desk, and the desk is always just too far from the bars.
skill: Evocation
elements: [Spirit]
dice: 1D
range: 6"
duration: 2 rounds
gestures: Mime every movement
effect: >-
  Move one thing of up to 5 kg that you can see, at a walking pace, or turn a latch or press a button. Glass
  and bars are no obstacle to your reach, though the thing itself needs a gap. To do it under someone’s nose,
  roll Sneak against their Perception. Anyone who grabs the thing needs only to beat 1D with Strength.

  You feel whatever it touches. If it is hot, cursed or slammed in a drawer, so are your fingers.
