title: When Legend outgrows the Relic
topic: Talisman
type: ambiguity
book: A Talisman gives the lower of twice its level and your Legend. At or above the minimum level, that is always your Legend.
ruling: >-
  If your Legend outgrows the Relic, the Talisman supplies only its level ×
  <Cell of="talisman#supply" cell="times" />, and the tracker warns you. A sorcerer's entry must meet the
  minimum level. By the book’s chart, Legend 11 and 12 need Relic 6, which we allow.
why: No other case gives the cap anything to do.
