title: What a Sorcerer gains
topic: Characters and power
type: contradiction
book: >-
  The [Sorcerer feat](feats/sorcerer)’s text gives 2 elements. Its list of powers gives 2 focus items and no
  elements.
ruling: >-
  A Sorcerer gains 2 elements and 2 focus items. The items bring 2 item slots with them, on top of any from
  Craft Item.
why: >-
  A caster needs elements, and nothing takes the items away. A Sorcerer without Craft Item would have no slots
  for them.
