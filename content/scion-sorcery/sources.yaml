rulebook:
  title: Sorcery for Scion 2e
  credit: Sorcery for Scion Second Edition, Onyx Path Publishing. Restated here in our own words.
  printed: yes
