title: A sentient construct without Control
topic: Constructs
type: ambiguity
book: >-
  A mage needs a Control component to control a construct. Yet the caster's player plays any construct that
  has sentience or a drive.
ruling: >-
  Without a Control component, a construct takes no orders. One with sentience or a drive acts for itself,
  and any other does nothing.
why: Playing a creature is not the same as the mage commanding it.
