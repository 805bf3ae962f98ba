title: One row at a time
topic: Invocation
type: ambiguity
book: It is not said whether a row brings the lower rows with it, or whether a second Complication adds to the first.
ruling: >-
  Only the row for your number of hubris dice applies, not the rows before it. A second Complication does
  not add to the first.
why: Each row is written as a whole result.
