name: Arcana
definition: The parent game's branches of magic. This text names Mind, Spirit and Life.
see: rulings/w11
base-game: yes
