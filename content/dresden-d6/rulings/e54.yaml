title: A ward’s strength, and breaching it
topic: Rituals and wards
type: ambiguity
book: >-
  A ward’s strength is given both as a difficulty and as dice. A breach may wear it down always, or only when
  the attacker chooses.
ruling: >-
  A ward’s strength is its dice. An attacker who beats it chooses: the excess damage passes through, or the
  ward loses 1D.
why: The [ward chart](tables/wards) sells dice.
