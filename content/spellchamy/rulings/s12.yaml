title: A failed Preparation or Spirit roll
topic: Casting
type: gap
book: Preparations and the Investment both call for rolls. Neither says what a failure does.
ruling: >-
  A failed Preparation may be tried again, and earlier successes are kept; a bust spoils that component. If
  the Spirit roll fails, the casting does not begin and nothing is spent.
why: >-
  Three rolls of 13 in a row come up about 4% of the time even on 5d12, so without retries the book's own
  example could hardly be cast.
