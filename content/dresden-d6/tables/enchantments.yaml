title: Enchantments
note: >-
  What the false belief would cost the target outweighs how it is planted. The book gives these levels no
  numbers; we treat the bottom of each [band](tables/difficulty-bands) as the least that the spell can be
  ([our ruling](rulings/e43)).
columns:
  - { key: label, heading: Difficulty }
  - { key: senses, heading: Senses }
  - { key: memories, heading: Memories }
  - { key: conclusion, heading: The belief is }
rows:
  - { id: very-easy, label: Very Easy, senses: "Slight impressions, a moment’s misperception", memories: Small changes to distant ones, conclusion: Of no importance to the target }
  - { id: easy, label: Easy, senses: Brief visible phenomena, memories: Under a year old, conclusion: Of some importance }
  - { id: moderate, label: Moderate, senses: Short hallucinations, memories: Under a day old, conclusion: "Wholly false, or somewhat to the target’s cost" }
  - { id: difficult, label: Difficult, senses: "A slightly disguised face, hallucinations of two senses", memories: Under a minute old, conclusion: Personally important }
  - { id: very-difficult, label: Very Difficult, senses: Hallucinations of all five senses, memories: Major changes, conclusion: "Dangerous, illogical or all but impossible" }
