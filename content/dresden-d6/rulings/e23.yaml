title: A longer duration can cost less
topic: Spell charts
type: contradiction
book: >-
  On the [duration chart](tables/duration) a minute (7) costs less than 3 rounds (9), an hour (11) less than 2
  minutes (14), and a day (14) less than 2 hours (22). Permanent (50) undercuts 8 minutes, 5 hours and 4 days.
ruling: >-
  Pay for a duration in the unit that the spell states, even where a longer span would be cheaper; the
  designer points those out. Permanent needs the GM’s consent.
why: The book’s own spells pay by the unit, even 66 for 6 hours.
