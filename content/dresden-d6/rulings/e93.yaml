title: The manipulate trait
topic: Damaged or missing text
type: gap
book: A focus gives a spell the manipulate trait, which is never defined.
ruling: >-
  The book gives a spell with a focus the manipulate trait. It means only that you need a hand for the focus.
why: The same sentence asks for a free hand.
