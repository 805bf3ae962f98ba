title: Trading Momentum for Legend
topic: Prohibition
type: ambiguity
book: A hindered sorcerer gains Momentum, or may spend 1 for a point of Legend "instead". Momentum could end level or one down.
ruling: >-
  A hindrance earns <Cell of="gains#hindrance" /> Momentum. To trade, give up that gain and spend
  <Cell of="uses#trade" cell="momentum" /> as well, for <Cell of="uses#trade" cell="gain" /> Legend.
why: The text both replaces the gain and asks for a payment.
options:
  - id: level
    ruling: A hindrance earns Momentum. To trade, give up that gain for Legend, and spend nothing more.
    tables:
      uses:
        - { id: trade, momentum: 0, effect: "When hindered, take {gain} Legend in place of the Momentum." }
