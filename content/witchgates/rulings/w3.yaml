title: What the Avoid DC limit caps
topic: Spell Potential
type: ambiguity
book: >-
  The Avoid DC can be raised to a maximum of 3, which might limit the DC or the bonus. No starting DC is
  given.
ruling: It limits the final DC. Take the starting DC from the parent game.
why: The DC is the thing that the purchase says it raises.
