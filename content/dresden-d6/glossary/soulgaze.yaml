name: Soulgaze
definition: >-
  A look into another person’s soul. Apprentices, Sorcerers and Wizards have this power; its rules are outside
  this rulebook.
see: feats/apprentice-wizard
base-game: yes
