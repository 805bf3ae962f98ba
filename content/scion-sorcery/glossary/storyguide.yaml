name: Storyguide
aliases: [SGC, Storyguide character]
definition: The person who runs the game. An SGC is a character that they play.
base-game: yes
