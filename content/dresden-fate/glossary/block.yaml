name: Block
definition: An action or spell that sets a strength against some kind of action by others.
see: house-rules/casting-through-a-block
base-game: yes
