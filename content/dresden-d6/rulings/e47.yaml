title: A circle is no focus item
topic: Rituals and wards
type: ambiguity
book: Some ritual spells list a circle as their focus item.
ruling: A circle does not earn the focus discount.
why: >-
  A focus is a crafted item, and the [mild Entropy Curse](spells/entropy-curse-mild) adds up only without the
  discount.
