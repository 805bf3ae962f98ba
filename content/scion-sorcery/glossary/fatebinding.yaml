name: Fatebinding
aliases: [Fatebound]
definition: >-
  A tie to another character, who is then Fatebound. It has a role, such as Patron or Nemesis, and a
  strength.
see: sources-of-power/patronage
base-game: yes
