name: Warm the Cup
summary: Brings a cold drink back to the heat at which you forgot it.
purposes: [utility]
source: ours
description: By the sixth hour of a stakeout, this is the only magic that anyone respects.
skill: Evocation
elements: [Fire]
cantrip: yes
difficulty: 3
range: touch
effect: >-
  One cup or bowl in your hands steams again. It never boils, and it does nothing for the taste, which gets
  worse each time.
