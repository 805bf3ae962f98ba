name: The Sight
aliases: [Sight]
definition: >-
  The power to see magic as it is, conjured fakes included. Its rules are outside this rulebook.
see: feats/wizard
base-game: yes
