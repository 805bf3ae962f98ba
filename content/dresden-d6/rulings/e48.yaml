title: One act, two discounts
topic: Rituals and wards
type: ambiguity
book: >-
  Chanting is both a vocal component and a ritual row. Laying on hands is both a gesture and a ritual row.
ruling: >-
  Chanting counts as both a vocal component and a rite only if the spell’s ritual names it as a rite of its
  own, and not just as the way to say its words. The same goes for laying on hands, as a gesture and a rite.
why: >-
  [Memorium](spells/memorium) and [Dreamless Sleep](spells/dreamless-sleep-easy) then both add up. We chose
  the reading for that, so they are no proof of it.
