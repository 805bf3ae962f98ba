title: Backlash points as damage
topic: Casting
type: gap
book: >-
  The points you miss by can be taken as damage, but no rate is given. A Wild Die 1 also causes trouble, yet a
  roll that succeeds with one has missed by nothing.
ruling: >-
  Treat the points that you take as backlash as a damage total. A Wild Die 1 on a successful roll brings
  [its own trouble](rulings/e99), and no points.
why: >-
  In the book’s example Levi succeeds with a Wild Die 1: the spell works, and he takes no damage.
