name: Small Talk
summary: Anyone who overhears your table hears a dull conversation about parking.
purposes: [concealment, communication]
source: ours
description: >-
  Silence attracts attention. A man describing his kitchen extension repels it for yards.
skill: Enchantment
elements: [Air]
dice: 3D
shape: area 1
enchantment: easy
duration: 1 hour
material: A sugar lump, dissolved in your cup
effect: >-
  Words spoken in the area reach outside ears as tedious chat in the same voices. Someone who is trying to
  listen rolls Willpower against 3D, and on a win hears the truth.

  It works on minds, so a microphone gets every word. It also has no exceptions: a cry for help comes out as a
  view on the bus timetable.
