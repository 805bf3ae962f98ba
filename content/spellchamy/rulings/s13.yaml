title: Precision, and Reliability of 20
topic: Casting
type: gap
book: >-
  How precisely a spell is performed changes its Reliability, but no amounts are given. At 20 or more the
  d20 cannot fail.
ruling: >-
  For a precise or a sloppy performance, the Marshal may raise or lower Reliability; normally it is unchanged.
  Reliability has no cap, unless the Marshal chooses to cap it at <Cell of="casting#cap" />.
why: The book sets no cap. The option is for tables that want every ritual to carry some risk.
house-number: yes
options:
  - id: capped
    ruling: >-
      The Marshal may raise or lower Reliability for a precise or a sloppy performance. It never passes [the
      cap](tables/casting#cap), so any spell can fail.
    tables:
      casting:
        - { id: cap, label: Highest Reliability, always: yes }
