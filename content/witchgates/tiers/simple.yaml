name: Simple Construct
source: rulebook
row: simple
description: >-
  What an easy spell makes: a plain zombie, say.
details: >-
  A spell that needs <Cell of="construct-tiers#complex" cell="least" /> or more
  Dice/Glances makes a [Complex](tiers/complex) one. See [how the points are
  spent](rules/constructs#creation-points).
