name: Complication
definition: A mishap that the GM may add when the Wild Die shows 1, even if the roll succeeds.
see: rules/casting#the-wild-die
base-game: yes
