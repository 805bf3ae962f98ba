title: Casting while wounded
topic: Casting
type: gap
book: >-
  Wounds and their penalties are left to the base game. Nothing says which of a caster’s rolls they reach.
ruling: >-
  Dice lost to wounds come off every skill roll: casting, aiming, counterspells, Concentration and cancelling.
  They do not come off a spell’s effect.
why: A wound hampers the caster. The effect’s dice were bought with difficulty, which has not changed.
