name: Evothaum
definition: Thaumaturgy cast at the speed, and by the methods, of evocation.
see: house-rules/what-evothaum-means
