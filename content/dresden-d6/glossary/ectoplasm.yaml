name: Ectoplasm
definition: >-
  The substance of the Nevernever, from which conjured things are made. It melts away when its magic runs out.
see: rules/conjuration
