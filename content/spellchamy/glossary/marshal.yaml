name: Marshal
aliases: [Marshall, GM]
definition: The game master of Deadlands.
see: rules/research#approval
base-game: yes
