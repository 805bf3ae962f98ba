title: The size and life of a large blood rune
topic: Enchanting
type: contradiction
book: >-
  Runes are 1 to 2 inches in size, yet a blood rune that lasts is over a foot across. How long it then lasts
  is not said.
ruling: >-
  A rune of 1 to 2 inches is usual, but it may be larger. The GM decides how long a large blood rune lasts.
why: The large rune is allowed in so many words, and no duration can be worked out for it.
