title: Stored spells and workshop tools
topic: Items and potions
type: ambiguity
book: >-
  The spell in the [Sakadachi Ring](enchanted-items/sakadachi-ring) keeps its focus discount. Levi’s forge
  adds its dice to complexity, which is a number and not a roll.
ruling: >-
  Store a spell at its listed difficulty, discounts and all. Tools and workshops add their dice to the Craft
  Item roll.
why: That follows the book’s example.
