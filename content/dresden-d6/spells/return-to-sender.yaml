name: Return to Sender
summary: A spent bullet swings on a thread towards the gun that fired it.
purposes: [information]
source: ours
description: >-
  They were together only briefly, but it left a mark.
skill: Divination
elements: [Metal]
dice: 6D
range: 10 km
duration: 1 hour
gestures: Swing the bullet on a thread
symbolic-links: [possession]
preparation: The bullet itself is the link, as a thing that once belonged to the gun.
effect: >-
  The bullet leans towards its gun, harder as you near it. Add 6D to Search or Investigation rolls to find the
  weapon. Anyone carrying it rolls Willpower against 6D, and on a win the thread hangs slack. A ward or deep
  running water hides it too.

  It finds the gun, whoever has it now. The rifling smooths away as the bullet pulls, and no court will be
  able to match the two afterwards.
