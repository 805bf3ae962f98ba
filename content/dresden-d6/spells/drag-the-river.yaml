name: Drag the River
summary: Makes a river or harbour bring what has sunk in it to your feet.
purposes: [information, utility]
source: ours
description: Everything in this city ends up in the river, and the river has been dying to tell someone.
skill: Evocation
elements: [Water]
dice: 4D
range: 100 m
duration: 1 minute
vocal: Say what was lost
gestures: Haul on an unseen rope
effect: >-
  Name a kind of thing: a pistol, a suitcase, a body. The current brings you the nearest one in range that
  lies under the water and weighs up to 200 kg. If it is chained down, buried or unwilling, roll 4D against
  the Strength of what holds it.

  You get the nearest, which need not be the one from your case. If something lives down there, you have
  just taken its property.
