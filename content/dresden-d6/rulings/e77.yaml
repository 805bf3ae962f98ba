title: Item slots
topic: Items and potions
type: ambiguity
book: In one passage a slot holds one item of any kind. In others it holds two enchanted items.
ruling: A slot holds one focus item or two enchanted items.
why: The book states that trade twice.
