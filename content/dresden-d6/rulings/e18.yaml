title: A botched cancellation
topic: Casting
type: ambiguity
book: >-
  A Wild Die 1 while cancelling a spell doubles any effects. Whether its range and duration are effects is
  not said.
ruling: >-
  When a Wild Die 1 spoils a cancellation, double all that the spell’s effect gives: its dice, and any other
  amount. Its range and duration stay the same.
why: >-
  A spell’s entry and the charts both keep range and duration apart from effect.
