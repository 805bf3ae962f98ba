name: Fallout
definition: >-
  The harm that a failed spell does to the surroundings, when the caster does not take it as backlash.
see: rules/backlash#backlash-and-fallout
