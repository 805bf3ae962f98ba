name: Pyramid
definition: The shape that specializations must keep, each bonus standing on one that is a step lower.
see: rules/refinement#the-pyramids
base-game: yes
