title: Hexing by accident
topic: Characters and power
type: ambiguity
book: >-
  Levi’s wartime truck sputters at a 3 Mojo spell, though the [hexing chart](tables/hexing) puts such a
  vehicle higher. No radius is given.
ruling: >-
  Compare the spell’s Mojo cost with the hexing chart. Technology that takes more Mojo to hex may flicker, but
  keeps working.
why: The truck in the example keeps running.
