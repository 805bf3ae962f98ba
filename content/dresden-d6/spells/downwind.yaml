name: Downwind
summary: Overhear a conversation that you can see, while deaf to everything near you.
purposes: [information]
source: ours
description: >-
  People lower their voices and think that the matter is settled. The air is a terrible gossip.
skill: Divination
elements: [Air]
dice: 3D
range: in sight
duration: 1 minute
gestures: Cup a hand behind one ear
effect: >-
  Choose a speaker in sight and roll 3D against their Willpower. If you win, you hear all that they say and
  all that is said to them, as though you stood at their elbow. The sound needs open air to travel by, so a
  closed window stops it.

  Until the spell ends you hear nothing where you really are, including the footsteps behind you.
