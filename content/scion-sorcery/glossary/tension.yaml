name: Tension
aliases: [Tension pool]
definition: The Storyguide's pool of points for strengthening the opposition.
see: tables/hubris#tension
base-game: yes
