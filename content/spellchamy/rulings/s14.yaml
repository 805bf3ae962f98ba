title: Which failure brings a mishap
topic: Casting
type: ambiguity
book: >-
  A spell that fails its Reliability check is said both not to work and to behave unpredictably. The casting
  rules then speak of an unsuccessful roll without saying which.
ruling: >-
  A failed Practitioner roll is a plain failure, with no mishap. Roll 2d6 for a mishap only when the d20 is
  above Reliability.
why: >-
  Read so, each of the two rolls has one result for failure, and the chart covers both a dud and a surprise.
