title: One act, two discounts
topic: Rituals and wards
type: ambiguity
book: >-
  Chanting is both a vocal component and a ritual row. Laying on hands is both a gesture and a ritual row.
ruling: >-
  Chanting counts as both a vocal component and a rite only if the spell lists it as both. The same goes for
  laying on hands, as a gesture and a rite.
why: >-
  This fits how [Memorium](spells/memorium) and [Dreamless Sleep](spells/dreamless-sleep-easy) are written.
