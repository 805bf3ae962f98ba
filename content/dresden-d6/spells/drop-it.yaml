name: Drop It
summary: Snatches a gun or knife out of someone’s hand and brings it to yours.
purposes: [control]
source: ours
description: Police officers say the same words, with less success.
skill: Evocation
elements: [Metal]
dice: 4D
range: 4"
vocal: Drop it!
effect: >-
  Roll 4D against the Strength of someone holding an iron or steel thing in one hand; a two-handed grip
  gives them +1D. If you win, it flies to you. Make an Easy Reflexes roll to catch it by the right end, or
  it skids away behind you.

  If a finger was on the trigger and your Wild Die shows 1, the gun fires on the way. Silver, bronze and
  bone ignore you, so it is no use against most of Faerie.
