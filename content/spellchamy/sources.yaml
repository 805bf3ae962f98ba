rulebook:
  title: Spellchamy Rules
  credit: Spellchamy Rules, fan house rules for Deadlands Classic.
  printed: yes
