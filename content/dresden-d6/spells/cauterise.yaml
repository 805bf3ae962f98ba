name: Cauterise
summary: Sears a wound shut, which buys a dying person an hour to reach a surgeon.
purposes: [healing]
source: ours
description: Tell them that it won’t hurt. They will be too busy to argue afterwards.
skill: Alteration
elements: [Fire]
dice: 4D
range: touch
duration: 1 hour
vocal: Ure!
gestures: Pinch the wound closed
effect: >-
  Outward bleeding stops, and for the hour the patient adds 4D to every roll to stay alive. No level of
  damage is healed, and it works once for each wound.

  A patient who is awake makes a Moderate Willpower roll or screams loudly enough to be heard a street away.
  The scar is your thumb and finger, prints and all, for life.
