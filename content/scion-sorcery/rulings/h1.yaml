title: Which dice set the row
topic: Invocation
type: ambiguity
book: The consequence depends on how many hubris dice there are. That could mean all of them or only the successes, and before or after removal.
ruling: >-
  To find the row, count all your hubris dice, not only the successes, before any is removed. By the book’s
  chart, a Nemesis therefore always has strength 3.
why: The chart speaks of the whole hubris pool, and the text removes dice only after the consequence.
