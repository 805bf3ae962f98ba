name: Element
definition: >-
  The kind of force that a spell draws on. The Western five are Air, Earth, Fire, Water and Spirit, which is
  also called Force.
see: rules/characters#elements
