title: Touch spells and gestures
topic: Casting
type: ambiguity
book: >-
  A spell that touches its target needs a gesture. [Reading the Dead Eyes](spells/reading-the-dead-eyes) has a
  range of Touch and lists no gesture.
ruling: You must make the touch, but it earns the gesture discount only if the spell lists gestures.
why: >-
  Reading the Dead Eyes then comes to its printed 20. We chose the reading for that, so the spell is no
  proof of it.
