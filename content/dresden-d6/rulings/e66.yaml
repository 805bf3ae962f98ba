title: Hexing by accident
topic: Characters and power
type: ambiguity
book: >-
  Levi’s wartime truck sputters at a 3 Mojo spell, though the [hexing chart](tables/hexing) puts such a
  vehicle higher. No radius is given.
ruling: >-
  Look up the spell’s Mojo cost on the hexing chart. Nearby technology up to that row may fail. Technology
  that takes more Mojo to hex may flicker, but keeps working.
why: The truck in the example keeps running.
