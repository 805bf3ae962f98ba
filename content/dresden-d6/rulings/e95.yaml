title: Repeats and spellings
topic: Damaged or missing text
type: ambiguity
book: >-
  The spell definitions and Sakadachi are printed twice. Some names vary: Encantment for Enchantment,
  Voldenrung for Volendrung, Magahal for Maghal, Wardsflame for wardflame.
ruling: >-
  We keep one copy of each and one spelling, the heading’s where there is one. Search knows the others.
why: None of it changes a rule.
