title: Two charts for one roll
topic: Casting
type: contradiction
book: >-
  A failed Reliability check has two 2d6 charts. On the first, 6 to 11 is a plain failure and only 12 is
  dire. On the second, 6 to 10 is a plain failure and both 11 and 12 are dire.
ruling: >-
  The rulebook has two charts for this roll, and they disagree about an 11. Use the [Spell Reliability
  Chart](tables/reliability-mishaps). A table that prefers [Spell Failure Result](tables/spell-failure) can
  choose it in the casting tool.
why: >-
  The second stands in the casting procedure, and its results are explained. The choice matters: it makes
  the worst result 3 rolls in 36 where the first makes it 1.
options:
  - id: spell-failure
    ruling: Roll every mishap on the gentler chart, [Spell Failure Result](tables/spell-failure).
    tables:
      casting:
        - { id: mishaps, chart: spell-failure, shown: "[Spell Failure Result](tables/spell-failure)" }
