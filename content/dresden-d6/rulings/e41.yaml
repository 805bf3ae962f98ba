title: Which skill casts a veil
topic: Spell charts
type: contradiction
book: The skill list puts veils under Enchantment. The veil rules call them evocations.
ruling: >-
  Cast a personal veil with either Evocation or Enchantment. A large or lasting veil needs Enchantment.
why: Both passages stay true.
