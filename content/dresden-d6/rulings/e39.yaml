title: How much a binding takes
topic: Spell charts
type: gap
book: A binding needs enough dice to take the entity out, and taking out is never defined.
ruling: The GM sets the number of dice that a binding needs.
why: The book has no damage track to work it out from.
