name: Bank the Coals
summary: Hides your warmth and pulse so deep that you pass for a corpse.
purposes: [concealment, deception]
source: ours
description: Getting into the morgue is easy. The knack is leaving before your appointment.
skill: Alteration
elements: [Fire]
dice: 4D
range: self
duration: 1 hour
material: A pinch of cold ash, swallowed
effect: >-
  Your skin falls to the warmth of the room and your heart all but stops. Anyone who checks you for life, or
  hunts by body heat, rolls Perception or a medical skill against 4D. Heat sensors miss you. You stay awake,
  and can shuffle about at −2D to everything physical.

  For ten minutes afterwards you shiver too hard to make a gesture, unless someone gets you to a fire.
