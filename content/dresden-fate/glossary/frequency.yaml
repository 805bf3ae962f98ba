name: Frequency
definition: A crafting bonus that gives an enchanted item more uses.
see: house-rules/frequency-and-potions
base-game: yes
