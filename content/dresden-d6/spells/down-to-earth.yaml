name: Down to Earth
summary: Multiplies gravity in a small area, so that nothing in it flies, leaps or runs.
purposes: [control]
source: ours
description: Some things are only frightening because they are on the ceiling.
skill: Evocation
elements: [Earth]
dice: 4D
shape: area 3
range: 4"
duration: 2 rounds
vocal: Grave!
gestures: Press a palm toward the ground
effect: >-
  Each round, everyone in the area rolls Strength against 4D. Those who succeed can walk, but not run, jump
  or take off. Those who fail are pulled flat and can only crawl; a flier or a climber comes down and takes
  the fall.

  The floor bears the same load. On a roof, a fire escape or old boards, a Wild Die 1 on anyone’s roll sends
  everyone through it.
