title: Saving ley line power
topic: Characters and power
type: contradiction
book: >-
  Ley line power cannot be saved, yet the chart lets a recovery action refill your pool with it, and does not
  define that action. The 2D6 near a line has no period.
ruling: >-
  Ley line Mojo refills your pool only through a recovery action, which is a
  [rest](rules/recovering-mojo#resting). Near a nexus, a rest can restore the chart’s figure in place of the
  usual share. What you roll near a line is per round.
why: Resting is the book’s only rule of recovery, and the other rows of the chart are per round.
