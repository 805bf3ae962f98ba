name: Simple Construct
source: rulebook
row: simple
description: >-
  What an easy spell makes: a plain zombie, say.
details: >-
  One more Dice/Glance may make it [Complex](tiers/complex). See [how the points are
  spent](rules/constructs#creation-points).
