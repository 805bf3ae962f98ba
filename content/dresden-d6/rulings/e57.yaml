title: Rituals that leave their details open
topic: Rituals and wards
type: ambiguity
book: >-
  The weapons-grade Entropy Curse does not say whether its victim is willing, or just how many believers
  attend. Mind Fog has roughly 13 targets.
ruling: Play both at their printed difficulties, which we mark as unverifiable.
why: No single working follows from what is printed.
