title: What the Avoid DC limit caps
topic: Spell Potential
type: ambiguity
book: >-
  The Avoid DC can be raised to a maximum of 3, which might limit the DC or the bonus. No starting DC is
  given.
ruling: >-
  The maximum of <Cell of="spell-basics#most-avoid-dc" /> applies to the final DC, not to the bonus. Take the
  starting DC from the parent game.
why: The DC is the thing that the purchase says it raises.
options:
  - id: bonus
    ruling: >-
      The maximum applies to what you buy, not to the final DC. Take the starting DC from the parent game.
    tables:
      spell-basics:
        - { id: most-avoid-dc, label: Most that can be added to the Avoid DC, limits: bonus }
