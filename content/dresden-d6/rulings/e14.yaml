title: How a counterspell is settled
topic: Casting
type: ambiguity
book: >-
  The book warns against bringing too much power to a counterspell, but no rule follows: one Lore roll decides
  it. It does not say which difficulty counts when a spell has one with its focus and one without, and the
  [Warden Sword](enchanted-items/warden-sword) counters with dice.
ruling: >-
  Roll Lore against the difficulty at which the spell was actually cast, and pay Mojo only if you succeed. A
  Warden Sword rolls its 6D in place of Lore.
why: That is how the book’s example with Levi and Lightning runs.
