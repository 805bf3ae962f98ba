title: Ritual discounts count each person
topic: Rituals and wards
type: ambiguity
book: >-
  Many ritual rows mention the number of people taking part, with no formula and no limit. Complex drama alone
  among the dramas does not mention it.
ruling: >-
  Chanters, dancers and the other rites that count heads earn their discount once for each person. Complex
  drama counts none: it is a flat −20, as printed. The difficulty still cannot fall below 5.
why: Otherwise the head count would mean nothing.
