name: Fatebinding
aliases: [Fatebound]
definition: A tie by which Fate casts another character in a role in your story. That character is Fatebound.
see: sources-of-power/patronage
base-game: yes
