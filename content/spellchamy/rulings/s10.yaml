title: Units of a Location
topic: Components
type: gap
book: >-
  The suit gives every component but a ritual object an amount. Nothing says what four units of a place
  would be.
ruling: A Location ignores the suit, as an object does.
why: A spell is cast in one place at one time.
