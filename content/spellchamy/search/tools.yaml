asks:
  tools/research:
    - deal cards for me
    - spell builder
    - virtual deck
    - make a shopping list
    - pick the best five
    - generate a ritual
    - I have no deck
    - shuffle and draw online
    - spell generator
    - assign my cards
    - research wizard app
    - invent one step by step
  tools/cast:
    - roll the casting for me
    - track my wind
    - dice roller
    - automate the mishap
    - run a ritual step by step
    - casting assistant
    - roll the d20 for me
    - resolve a spell automatically
    - wind counter
    - study roll helper
  tools/odds:
    - what are my chances
    - probability of a pair or flush
    - how likely is the spell to work
    - percent to hit the TN
    - chance to bust
    - statistics
    - how often will I get two pair
    - success rate
    - is it worth trying
    - probability calculator
