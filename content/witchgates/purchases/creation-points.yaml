name: Creation Points
source: rulebook
row: creation-points
description: Give a construct more to spend on health and skills.
details: >-
  They add to the pool of [its tier](rules/constructs#creation-points), and do not lift its skill cap. We
  rule that [the purchase stacks](rulings/w4).
