asks:
  tools/builder:
    - spell calculator
    - design a spell
    - build a golem and count points
    - construct maker
    - check my spending
    - stat out a minion
    - point buy app
    - add up my potential
    - create a creature sheet
    - is my golem legal
    - spell planner
    - do the maths for me
  tools/mana:
    - track my enchantments
    - how much mana is tied up
    - list of my runes
    - mana tracker
    - character sheet
    - when is each point returned
    - where did my mana go
    - invested points ledger
    - active enchantments list
    - rest and get points back
    - remaining pool
    - log my anchors
