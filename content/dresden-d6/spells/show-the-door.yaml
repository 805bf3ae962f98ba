name: Show the Door
summary: Sends a spirit in a body of ectoplasm back where it came from.
purposes: [summoning, defence]
source: ours
description: >-
  Every summoner learns this second, usually about a minute after they needed it.
skill: Conjuration/Summoning
elements: [Spirit]
dice: 6D
vocal: Three plain requests to leave
gestures: Hold a real door open
effect: >-
  Roll the spell’s dice against the Willpower of one summoned or visiting spirit in range. If you win, it is
  drawn through the doorway and is gone, and its body slumps into slime. One that is bound resists with its
  binder’s Willpower if that is higher. It does nothing to a creature of real flesh, or a spirit lodged in
  one.

  The spirit is unhurt and can be called again. If you lose, you are standing in a doorway, holding the door
  for it.
