title: Mass sacrifice
topic: Rituals and wards
type: contradiction
book: A mass sacrifice takes off 300, less than the 400 for one unwilling victim.
ruling: >-
  A mass sacrifice earns [its discount](tables/rituals#mass-sacrifice) for each person, [counted as in any
  rite](rulings/e45).
why: Its row mentions the number of people.
options:
  - id: flat
    ruling: A mass sacrifice earns its discount once, however many die.
    tables:
      rituals:
        - { id: mass-sacrifice, cap: 1, modifier: "{+each}, however many die" }
