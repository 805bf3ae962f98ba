title: Which purchases stack
topic: Spell Potential
type: ambiguity
book: >-
  Typed armour, Ammo, Strength and creation points are not marked as stackable. Elsewhere Strength is
  treated as open-ended.
ruling: >-
  Every Spell Potential purchase can be made more than once, even those not marked as stackable. The limit
  on Avoid DC still holds.
why: Nothing forbids it, and the text speaks of raising Strength without any limit.
