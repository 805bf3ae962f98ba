name: Marvel
aliases: [Purview]
definition: A miracle drawn from a Purview, which is one of a God's domains.
see: tables/hubris#marvel
base-game: yes
