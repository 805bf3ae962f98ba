name: Channeling
aliases: [Channelling]
definition: Evocation narrowed to one element.
see: tables/pyramid-limits#channeling
base-game: yes
