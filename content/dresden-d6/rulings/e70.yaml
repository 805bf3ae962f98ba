title: Harry’s Shield Bracelet
topic: Items and potions
type: contradiction
book: >-
  The bracelet is printed at difficulty 20. Elaine’s ring, which the book likens to it, is 10, as are the six
  other +1D items for one skill.
ruling: Keep the printed 20, marked as differing from our chart.
why: The missing chart may have charged for a complex design.
