name: Stakeout Coffee
summary: Keeps you sharp through a day and night of watching one door.
purposes: [enhancement, information]
source: ours
description: >-
  It tastes as though it has been on the hotplate since the previous case.
dice: 3D
range: self
duration: 1 day
material: Coffee, an owl’s feather and a stopped watch
effect: >-
  Choose a door, a window or a parked car as you drink. You need no sleep, and add 3D to Perception rolls to
  notice anything that happens there. You take −1D to notice anything else.

  When it wears off you sleep for twelve hours, starting wherever you are.
