title: Ritual power is a bonus of its own
topic: Thaumaturgy
type: ambiguity
book: Thaumaturgy's bonuses may raise power as well as complexity and control. It is unclear whether one bonus does two jobs.
ruling: >-
  In thaumaturgy, a power bonus is bought apart from complexity and control bonuses. No bonus does two jobs.
why: Ritual has one theme, and only three separate bonuses can reach its stated limit of +3/+2/+1.
