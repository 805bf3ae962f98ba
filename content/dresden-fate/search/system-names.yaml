synonyms:
  dresden fate: [DFRPG]
