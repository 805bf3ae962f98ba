name: Wild Die
definition: The one odd die in every roll. A 6 is added and rolled again; a 1 means trouble.
see: rules/casting#the-wild-die
base-game: yes
