asks:
  tables/hubris:
    - vengeance table
    - punishment by number of dice
    - consequences chart
    - wrath results
    - one to ten results
    - smite list
    - divine anger table
    - rows of payback
  tables/prohibitions:
    - number of vows at each level
    - taboos by rank
    - how many bans
    - third prohibition
    - how many oaths at legend 5
    - count of restrictions
    - vow progression
    - second ban level
  tables/talisman:
    - relic level chart
    - points by relic dots
    - talisman pool size
    - minimum rating
    - dots needed per legend
    - supply table
    - item rank requirement
    - how much it provides
  tables/target-numbers:
    - TN by tier
    - hero or demigod success number
    - what do I need on a d10
    - mortal difficulty
    - seven or eight
    - god tier number
    - success threshold
    - origin tier roll
  tables/uses:
    - frequency limits
    - per session abilities
    - reset chart
    - usage list
    - once per what
    - cooldown table
    - scene session arc
    - limits list
