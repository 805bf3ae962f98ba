title: Catalysts are never described
topic: Components
type: gap
book: >-
  Every spell has a catalyst, which is very draining. More is promised under casting, where catalysts do not
  appear.
ruling: >-
  Name a catalyst for each spell in your own words. It uses no card, and the Investment stands for its
  drain.
why: >-
  The requirement is plain, but all five cards are already spent on components, and Investment is the only
  drain that has a rule.
