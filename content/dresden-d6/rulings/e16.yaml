title: Named difficulties
topic: Casting
type: gap
book: >-
  The book calls for Easy, Moderate and Heroic rolls, among others, and never lists their numbers.
ruling: >-
  Use the usual D6 ladder, as on [the chart of named difficulties](tables/difficulty-bands).
why: >-
  It fits the Moderate 15 and Heroic 31 of the ward rules, and the bands of item complexity. The cantrip rule
  loosely calls 5 Easy.
house-number: yes
