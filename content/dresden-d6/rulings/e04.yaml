title: An unfamiliar element
topic: Casting
type: ambiguity
book: >-
  A spell outside your elements takes 2D or more from your skill, or else adds 2D to the difficulty.
ruling: Outside your elements, take 2D from the skill. The difficulty and the Mojo cost do not change.
why: >-
  The book offers that way first. A difficulty is a plain number, so adding dice to it would need a
  conversion, and would raise the Mojo cost too.
