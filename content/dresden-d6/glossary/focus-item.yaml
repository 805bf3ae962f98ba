name: Focus item
aliases: [Focus]
definition: >-
  A crafted tool, such as a staff or a ring, that makes one sort of spell easier and stronger. Casting does
  not use it up.
see: rules/focus-items
