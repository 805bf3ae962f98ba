name: Complex Construct
source: rulebook
row: complex
description: >-
  What a demanding spell makes: a fast zombie, say.
details: See [how the points are spent](rules/constructs#creation-points).
