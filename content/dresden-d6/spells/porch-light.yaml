name: Porch Light
summary: A light ward on your door, with a candle that burns blue when something tries it.
purposes: [information, defence]
source: ours
description: It will not stop much. It will let you meet it with your trousers on.
skill: Wards
elements: [Fire]
dice: 3D
range: threshold
wardflame: yes
warning-links: 1
gestures: Carry the flame once across the doorway
effect: >-
  Until sunrise, whatever tries the door must beat 3D to come in. Win or lose, a candle that you lit indoors
  flares blue, and the spent match grows hot in your pocket wherever you are. Other thresholds between you
  and the door may delay the match’s warning.

  It cannot tell you who, and it cannot tell a ghoul from the landlady, who will want to know why the door
  shoved her.
