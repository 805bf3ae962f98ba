title: Saving ley line power
topic: Characters and power
type: contradiction
book: >-
  Ley line power cannot be saved, yet the chart lets it refill your pool. The 2D6 near a line has no period.
ruling: >-
  Ley line Mojo refills your pool only through a recovery action. The 2D6 near a line is per round.
why: The other rows of the chart are per round.
