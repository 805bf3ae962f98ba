name: Backlash
definition: >-
  Damage that you take from your own failed spell: the amount by which you missed its difficulty.
see: rules/backlash#backlash-and-fallout
