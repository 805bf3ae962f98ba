title: Quick Veil’s Mojo
topic: Casting
type: contradiction
book: >-
  [Quick Veil](spells/quick-veil) is printed with difficulty 17 and a Mojo cost of 3.
ruling: >-
  By the book’s charts, Quick Veil costs 6 Mojo.
why: The charts confirm the 17, and a third of 17 rounds to 6.
