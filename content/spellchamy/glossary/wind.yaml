name: Wind
definition: A character's store of vital energy, from which Investment is paid.
see: rules/casting#investment
base-game: yes
