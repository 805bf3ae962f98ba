asks:
  tools/research:
    - deal cards for me
    - spell builder
    - virtual deck
    - make a shopping list
    - pick the best five
    - generate a ritual
  tools/cast:
    - roll the casting for me
    - track my wind
    - dice roller
    - automate the mishap
    - run a ritual step by step
  tools/odds:
    - what are my chances
    - probability of a pair or flush
    - how likely is the spell to work
    - percent to hit the TN
    - chance to bust
