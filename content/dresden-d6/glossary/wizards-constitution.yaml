name: Wizard’s Constitution
definition: A power of all the Magically Sensitive. Its rules are outside this rulebook.
see: feats/magically-sensitive
base-game: yes
