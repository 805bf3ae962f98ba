name: Keep the Scene
summary: Hardens mud, dust or snow for a day, so that no track in it can be spoiled.
purposes: [information]
source: ours
description: The two great enemies of evidence are rain and the first officer to arrive.
skill: Alteration
elements: [Earth]
dice: 3D
shape: area 2
range: touch
duration: 1 day
gestures: Lay a palm on the ground
material: A bag of plaster
effect: >-
  Loose ground in the area sets like pottery, with every print and drag mark as it was. Weather and boots
  leave no trace on it, and anyone who studies those marks adds 3D to Search or Investigation. To deface it,
  roll Strength with a tool against 3D.

  It cannot bring back what is already lost. Whatever lies in the ground is stuck fast too, which the forensic
  team will want explained.
