name: Landlady’s Doorstop
summary: A wedge that holds any door shut against a battering for a minute.
purposes: [defence]
source: ours
description: >-
  She ran a boarding house for forty years, and nobody ever came in after eleven.
elements: [Wood]
dice: 7D
range: touch
duration: 1 minute
access: anyone
complexity: simple
material: A wedge cut from an old oak doorsill
effect: >-
  Kick it under a closed door. Anything that tries to force or break the door must beat the dice with Strength
  or damage. It does nothing for the wall on either side, as cleverer monsters work out.

  It cannot be pulled free until its minute is up, so check who is still outside. If you run, you leave it
  behind.
