title: One row at a time
topic: Invocation
type: ambiguity
book: It is not said whether a row brings the lower rows with it, or whether a second Complication adds to the first.
ruling: Only the one row applies, and the Complication does not stack.
why: Each row is written as a whole result.
