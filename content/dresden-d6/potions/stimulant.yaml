name: Stimulant
summary: Act as if unhurt until it wears off. It heals nothing.
purposes: [enhancement]
source: rulebook
description: Like a whole pot of fierce coffee, straight into the bloodstream.
range: Self
duration: 1 minute
difficulty: 12
effect: >-
  Wounds, pain, mental damage and other drains count as 4 levels lower, so that even someone Mortally
  Wounded acts unhurt. Nothing is healed: it all returns when the potion wears off, and they collapse again.
note: Sharing weakens it. Split four ways, it gives each drinker 1 level.
audit:
  difficulty:
    unverifiable: >-
      No chart prices levels of wounds. The base and the minute alone make 12, which would leave the effect
      unpaid for.
    ruling: E58
