title: What a Sorcerer gains
topic: Characters and power
type: contradiction
book: >-
  The [Sorcerer feat](feats/sorcerer)’s text gives 2 elements. Its list of powers gives 2 focus items and no
  elements.
ruling: >-
  A Sorcerer gains both: 2 elements and 2 focus items.
why: A caster needs elements, and nothing takes the items away.
