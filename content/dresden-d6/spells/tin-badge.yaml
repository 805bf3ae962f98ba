name: Tin Badge
summary: One person sees a scrap of metal as the badge of someone entitled to ask questions.
purposes: [deception]
source: ours
description: >-
  A bottle cap will do. It is mostly in the wrist.
skill: Enchantment
elements: [Metal]
dice: 4D
enchantment: moderate
duration: 1 minute
gestures: Flash it and put it away
effect: >-
  Roll the spell’s dice against one onlooker’s Willpower. If you win, they see the badge of whatever authority
  they were half expecting, and you add the dice to Con/Deceit rolls to act the part. Everyone else sees a
  bottle cap.

  You are not told which authority they saw. It pays to find out quickly whether you are Homicide, the health
  inspector or the man who was coming for the bribe.
note: >-
  It fools the eye and leaves the choice free, which satisfies the [Laws of Magic](glossary/laws-of-magic).
  The laws on impersonating an officer are another matter.
