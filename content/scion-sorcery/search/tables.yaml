asks:
  tables/hubris:
    - vengeance table
    - punishment by number of dice
    - consequences chart
    - wrath results
  tables/prohibitions:
    - number of vows at each level
    - taboos by rank
    - how many bans
    - third prohibition
  tables/talisman:
    - relic level chart
    - points by relic dots
    - talisman pool size
    - minimum rating
  tables/target-numbers:
    - TN by tier
    - hero or demigod success number
    - what do I need on a d10
    - mortal difficulty
  tables/uses:
    - frequency limits
    - per session abilities
    - reset chart
    - usage list
