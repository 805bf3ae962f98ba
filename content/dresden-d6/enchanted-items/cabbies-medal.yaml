name: Cabbie’s Medal
summary: Hung from the mirror, it finds a driver the gaps in traffic for a minute.
purposes: [movement]
source: ours
description: >-
  The saint has been worn smooth by thumbs, and appears to be covering his eyes.
elements: [Metal]
dice: 3D
range: touch
duration: 2 rounds
access: anyone
charges: 3
complexity: fairly simple
material: A tin medal that has ridden a hundred thousand miles
recharge: Give a stranger a free ride
effect: >-
  Rub it to spend a charge. The driver senses where every nearby vehicle is about to be, and adds 3D to rolls
  to drive through traffic, in pursuit or in flight. It makes the car no faster and is no use on an empty
  road.

  It feels only metal. Pedestrians are still up to you.
