name: Closed Session
summary: Keeps every sound inside one room, safe from ears, bugs and scrying.
purposes: [concealment]
source: ours
description: What is said in this kitchen stays in this kitchen, and on a quiet night you can hear it pacing.
skill: Wards
elements: [Air]
dice: 4D
range: threshold
conditions: 1
gestures: Run a finger round the door frame
effect: >-
  The ward stops sound alone, and is keyed by a word spoken into the keyhole. Until sunrise, an eavesdropper
  outside rolls Perception, or a listening spell’s dice, against 4D; on a failure they hear only their own
  breathing. A recorder or a traitor inside the room hears perfectly.

  It works in both directions. You will miss the doorbell, the sirens and the lookout’s scream. Opening the
  door ends it.
