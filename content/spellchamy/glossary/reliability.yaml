name: Reliability
definition: >-
  The number that a d20 must not exceed for a spell to work: 10, and 1 more for each raise on its research
  roll.
see: rules/research#reliability
