name: Stenographer’s Pencil
summary: A pencil that takes down an hour of talk by itself, and cannot be hexed.
purposes: [information, utility]
source: ours
description: A career in the county court has left it unshockable.
elements: [Wood]
dice: 3D
shape: area 2
duration: 1 hour
access: anyone
complexity: fairly simple
material: A cedar pencil, chewed by a court reporter
recharge: Sharpen it
effect: >-
  Stand it on a pad, and it writes all that is said in the area, a new line for each speaker. For a whisper or
  a babble of voices, roll 3D against Moderate. It gives no names, and spells foreign words by ear. It
  scratches audibly, so hide it with care.

  It takes down everything, including what you muttered, and no eraser will shift it.
