name: Ivy Ladder B
summary: Conjures a ladder of ivy up the side of a two-storey building.
purposes: [movement]
source: ours
description: >-
  Popular with burglars, firefighters and the young and in love.
skill: Conjuration/Summoning
elements: [Wood]
dice: 3D
scale: two storey building
range: touch
duration: 1 minute
gestures: Climb the first rung before it is there
material: An ivy leaf
effect: >-
  Ivy runs up the wall from your hand, to the roof of a two-storey building or a third-floor sill. Anyone can
  climb it in a round with no roll. It bears [one person’s weight](tables/effect-sizes) at a time and tears
  away under two. It cannot grip glass or bare steel.

  It serves pursuers just as well, and melts into a green streak that points to the window you used.
