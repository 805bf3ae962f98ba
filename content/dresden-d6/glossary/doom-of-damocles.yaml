name: Doom of Damocles
definition: >-
  A sentence that hangs over some apprentice wizards, and endangers their mentors. The rulebook gives it no
  rules.
see: feats/apprentice-wizard
