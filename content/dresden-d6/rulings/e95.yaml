title: Repeats and spellings
topic: Damaged or missing text
type: ambiguity
book: >-
  The spell definitions and [Sakadachi](spells/sakadachi) are printed twice. Some names vary: Encantment for
  Enchantment, Voldenrung for Volendrung, Magahal for Maghal, Wardsflame for wardflame.
ruling: >-
  Where the book repeats a passage we keep one copy, and where it spells a name in two ways we keep one
  spelling. Search knows the other.
why: None of it changes a rule.
