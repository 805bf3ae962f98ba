title: Zombie Animation is two spells
topic: Rituals and wards
type: contradiction
book: >-
  [Zombie Animation](spells/zombie-animation) has one difficulty, 21. Its text describes a summoning at 20–30
  and a binding at 25–35.
ruling: Zombie Animation’s printed difficulty of 21 is for the summoning. Cast the binding separately.
why: 21 falls only in the summoning’s band.
