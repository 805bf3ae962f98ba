rulebook:
  title: House Rules for Magic
  credit: House Rules for Magic, fan house rules for The Dresden Files RPG. Restated here in our own words.
  printed: yes
