name: Which Way Is North
summary: Makes a pebble roll a little way north across your palm.
purposes: [information]
source: ours
description: Stones are not clever, but they have had a long time to learn one thing.
skill: Divination
elements: [Earth]
cantrip: yes
difficulty: 3
range: touch
effect: >-
  The pebble shows north, above ground or below. Near a ley line it dithers, and in the Nevernever it lies
  still, or looks at you.
