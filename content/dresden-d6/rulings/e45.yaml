title: Head counts in a ritual
topic: Rituals and wards
type: ambiguity
book: >-
  Many ritual rows mention the number of people taking part, with no formula and no limit. Complex drama alone
  among the dramas does not mention it.
ruling: >-
  Chanters, dancers and the other rites that count heads earn their discount once for each person. Complex
  drama counts none: it is a flat figure, as printed. The difficulty still cannot fall below
  <Cell of="spell-base#floor" />.
why: Otherwise the head count would mean nothing.
options:
  - id: capped
    ruling: >-
      A rite that counts heads earns its discount for each person, up to [the cap](tables/spell-base#crowd).
      More may join, and earn nothing.
    note: >-
      The cap of 5 is our number. For your own, add a third line: “tables: { spell-base: [{ id: crowd, cap: 8 }] }”.
    tables:
      spell-base:
        - { id: crowd, cap: 5, rule: "A rite’s discount counts at most {cap} people" }
  - id: flat
    ruling: Each rite earns its discount once, however many take part.
    tables:
      spell-base:
        - { id: crowd, cap: 1, rule: "A rite’s discount counts at most {cap} of its people" }
