title: One act, two discounts
topic: Rituals and wards
type: ambiguity
book: >-
  Chanting is both a vocal component and a ritual row. Laying on hands is both a gesture and a ritual row.
ruling: >-
  One act earns both discounts only when the spell names the ritual row as well as the component.
why: >-
  This fits how [Memorium](spells/memorium) and [Dreamless Sleep](spells/dreamless-sleep-easy) are written.
