name: Specialization
aliases: [specialisation]
definition: A lasting bonus to one side of one element or field, such as fire power or wards complexity.
see: house-rules/mixing-refinement-points
base-game: yes
