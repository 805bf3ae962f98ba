rulebook:
  title: Witchgates
  credit: >-
    Witchgates,
    [witchgates.com/magic/spell-potential-enchantments-and-constructs](https://witchgates.com/magic/spell-potential-enchantments-and-constructs).
  printed: yes
