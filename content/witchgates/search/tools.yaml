asks:
  tools/builder:
    - spell calculator
    - design a spell
    - build a golem and count points
    - construct maker
    - check my spending
    - stat out a minion
  tools/mana:
    - track my enchantments
    - how much mana is tied up
    - list of my runes
    - mana tracker
    - character sheet
    - when is each point returned
