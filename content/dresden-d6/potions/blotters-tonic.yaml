name: Blotter’s Tonic
summary: Copies any page that you press your hand to onto your own skin, for a day.
purposes: [information]
source: ours
description: Other detectives have a little camera. Other detectives can keep one working.
dice: 2D
range: self
duration: 1 day
material: Ink, milk and a sheet of carbon paper
effect: >-
  Lay your bare palm on a page for a slow breath, and it appears somewhere on your body, pictures and all. You
  have room for about twenty. For faint pencil or a scrubbed-out line, roll 2D against an Easy difficulty to
  lift it. A spell’s diagram copies, and its power does not.

  It comes out in mirror writing, and you do not choose where. Arms and back fill first, as a rule. The face
  is never far behind.
