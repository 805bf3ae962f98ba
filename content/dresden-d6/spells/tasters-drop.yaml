name: Taster’s Drop
summary: Names the poison, drug or potion in a drink or a drop of blood.
purposes: [information, healing]
source: ours
description: >-
  Kings used to keep a man for this. He seldom got the chance to become good at it.
skill: Divination
elements: [Water]
dice: 4D
range: touch
gestures: Touch a drop to your tongue
effect: >-
  Roll 4D against a potion’s difficulty, or a Moderate one for anything mundane. If you win, you know what was
  added, roughly how much and what it does, which is enough for a doctor to treat it. If you lose, you learn
  only that something is there.

  You learn by sampling. Roll Moderate Strength, or suffer a harmless, convincing copy of the first symptom
  for a round.
