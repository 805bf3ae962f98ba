asks:
  tools/designer:
    - spell calculator
    - build a spell and see its cost
    - spell maker
    - work out difficulty for me
    - custom spell builder
    - homebrew generator
    - make a variant
    - app to price my idea
  tools/journal:
    - character sheet
    - track my mojo
    - dice roller
    - save my wizard
    - keep count of charges and doses
    - roll my spells for me
    - mana tracker
    - manage my spell list
    - export or back up my character
  tools/odds:
    - what are my chances
    - probability of success
    - how likely am I to make the roll
    - can 5D beat 20
    - percent to succeed
    - dice calculator
    - average roll
    - risk of failing
  tools/focus-item-designer:
    - wand builder
    - staff calculator
    - design a custom focus
    - work out my rod's difficulty
    - focus maker
  tools/enchanted-item-designer:
    - magic item builder
    - calculator for a charged ring
    - design custom enchanted gear
    - work out an amulet's difficulty
  tools/potion-designer:
    - potion calculator
    - design a custom brew
    - elixir builder
    - work out a recipe's difficulty
    - homebrew potion maker
  tools/item-of-power-designer:
    - artifact builder
    - design a custom relic
    - legendary weapon calculator
    - homebrew artefact maker
