title: What a failed roll does
topic: Casting
type: contradiction
book: >-
  The casting rule says that nothing comes of a failed roll. The backlash rule says that it hurts the caster
  or the surroundings.
ruling: A failed spell has no effect, and the amount you missed by becomes backlash or fallout.
why: The more specific rule wins.
