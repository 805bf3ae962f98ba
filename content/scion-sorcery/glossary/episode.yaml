name: Episode
aliases: [session, arc]
definition: One sitting of play, which we treat as the same thing as a session. An arc is a story of several episodes.
see: tables/uses
base-game: yes
