name: Garden Home
definition: >-
  A place that earns the example's researcher an extra card. It is explained nowhere in the source.
see: rulings/s6
