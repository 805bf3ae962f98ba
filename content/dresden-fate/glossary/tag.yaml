name: Tag
aliases: [tag for effect]
definition: A free invocation of a new aspect. Used "for effect", it makes something happen in place of giving a bonus.
see: house-rules/forced-movement
base-game: yes
