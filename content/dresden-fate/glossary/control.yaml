name: Control
definition: The Discipline roll that keeps a spell's Power in hand.
see: house-rules/casting-through-a-block
base-game: yes
