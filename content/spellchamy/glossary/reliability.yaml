name: Reliability
definition: >-
  The number that a d20 must not exceed for a spell to work: <Cell of="research#reliability" />, and
  <Cell of="research#reliability-per-raise" /> more for each raise on its research roll.
see: rules/research#reliability
