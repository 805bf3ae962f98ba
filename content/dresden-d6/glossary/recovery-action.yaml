name: Recovery action
aliases: [Rest, Recovery time]
definition: >-
  A rest, [as we read it](rulings/e64): ten unbroken minutes and an Action Die, which restore a third of your
  Mojo.
see: rules/recovering-mojo#resting
