title: A failed assistant's penalty
topic: Research
type: gap
book: An assistant who fails gives a penalty of no stated size.
ruling: >-
  Each assistant who fails gives <Cell of="research#hindered" signed="yes" />.
why: It mirrors the +1 for a success.
house-number: yes
