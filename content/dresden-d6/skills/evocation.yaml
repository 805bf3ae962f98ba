name: Evocation
source: rulebook
description: >-
  Active magic, cast on the spot: most often a quick attack.
holds: spells
