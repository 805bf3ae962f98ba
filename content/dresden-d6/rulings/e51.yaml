title: The price of a warning link
topic: Rituals and wards
type: contradiction
book: >-
  A link that warns of intruders costs 2 for each die of the ward in the text, and 3 for each link on the
  chart. Everywhere else a symbolic link is a discount.
ruling: Each warning link adds 3.
why: Charts win over text.
