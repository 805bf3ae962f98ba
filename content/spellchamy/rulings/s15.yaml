title: Jokers
topic: Research
type: gap
book: >-
  A Joker is Exotic and is cut for its suit. Nothing says whether it is wild, whether the black one brings
  backlash, or what happens if the cut shows the other Joker.
ruling: >-
  Both Jokers are wild in the poker hand and always Exotic as components. Neither brings backlash. If you
  cut a Joker, cut again. We rank Five of a Kind just below a Royal Flush.
why: >-
  Jokers are wild in the base game, and an Exotic component is penalty enough. We could not confirm where
  the base game puts Five of a Kind.
