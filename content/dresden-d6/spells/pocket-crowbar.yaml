name: Pocket Crowbar
summary: Conjures a crowbar for a minute, which leaves no tool for anyone to find.
purposes: [utility]
source: ours
description: >-
  There are subtler opening spells. This one has never been confused by a lock.
skill: Conjuration/Summoning
elements: [Metal]
dice: 2D
object: simple weapon
scale: small child
range: touch
duration: 2 rounds
gestures: Draw it out of your sleeve
effect: >-
  You hold a metre of dull grey bar. Add 2D to Strength rolls to force a door, a crate or a grating. As a club
  it does STR+1D. It makes all the noise of a real one, and the splinters stay when it has gone.

  It only looks like iron. Faeries are not troubled by it, though one may need a moment to be sure.
