title: A focus for more elements or skills
topic: Items and potions
type: ambiguity
book: >-
  An extra element costs a slot, and an extra skill is said to raise the difficulty “also”. That could mean
  that each costs both a slot and difficulty.
ruling: >-
  An extra element costs one more slot and no difficulty. An extra skill adds difficulty and takes no slot.
why: Those are the only effects that the book states.
