name: Recovery action
aliases: [Rest, Recovery time]
definition: >-
  A rest, [as we read it](rulings/e64): <Cell of="resting#time" cell="minutes" /> unbroken minutes and
  <Cell of="resting#cost" cell="dice" /> Action Die, which restore your <Cell of="resting#recovery" cell="of" /> ÷
  <Cell of="resting#recovery" cell="divisor" />.
see: rules/recovering-mojo#resting
