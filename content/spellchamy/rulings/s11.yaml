title: An Exotic Preparation could pay its suit twice
topic: Components
type: ambiguity
book: A Preparation is rolled once for each unit. An Exotic one also needs a raise for each unit.
ruling: Roll an Exotic Preparation once. The suit sets only its raises.
why: Spades already make it TN 33, which even 5d12 reaches little more than once in a hundred rolls.
