name: Ritual
definition: >-
  A slow casting, often with helpers and trappings, which lowers a spell’s difficulty. Also the name of a
  skill.
see: rules/rituals
