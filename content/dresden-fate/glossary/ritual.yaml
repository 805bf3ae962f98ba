name: Ritual
definition: Thaumaturgy narrowed to one theme.
see: tables/pyramid-limits#ritual
base-game: yes
