title: Slips in four Items of Power
topic: Items and potions
type: ambiguity
book: >-
  The Sword of Truth’s upgrade cures one aspect and replaces the other. The Aegis of Maghal states its armour
  in two ways. Thirst swaps one set of skills and makes exceptions for another. The Deck of Tricks has a 2D
  card under a 1D limit.
ruling: >-
  The Power of Love replaces Master Your Anger. The Aegis is +5D armour. Thirst swaps the skills it names
  first. A card need meet only one of the deck’s two limits.
why: Each is the reading closest to the item’s own description.
