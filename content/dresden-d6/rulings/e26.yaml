title: The size of an area
topic: Spell charts
type: ambiguity
book: >-
  An area is priced by the square, but [Sakadachi](spells/sakadachi) pays for 5 squares and covers a radius of
  5 inches.
ruling: >-
  Pay <Cell of="effects#area" cell="each" /> for each inch of an area’s stated size, whether that is a side or
  a radius.
why: That gives the printed difficulties of both Sakadachi and [Whirlwind](spells/whirlwind).
