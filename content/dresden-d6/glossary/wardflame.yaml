name: Wardflame
aliases: [Wardsflame]
definition: >-
  An alarm joined to a ward: candles burn blue, or some other light shows, when something approaches.
see: rules/wards#wardflames-and-warning-links
