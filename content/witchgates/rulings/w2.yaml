title: Hits or Dice/Glances
topic: Constructs
type: contradiction
book: >-
  A construct's complexity is said to be the effective hits that its spell needs. The two tiers are then
  divided by Dice/Glances.
ruling: Set the tier by the spell's Dice/Glances, as the chart does. Do not convert hits to Glances.
why: Hits and Glances are different costs in the parent game, and only the Dice/Glances come with numbers.
