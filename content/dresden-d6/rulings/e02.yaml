title: Difficulties below 5
topic: Casting
type: contradiction
book: >-
  The lowest difficulty is 5, but a cantrip may be 3, and [Illumina Magnus](spells/illumina-magnus) is printed
  at 3.
ruling: >-
  Only cantrips may go below <Cell of="spell-base#floor" />. Cast Illumina Magnus at
  <Cell of="spell-base#floor" />; its page still shows the printed 3.
why: Illumina Magnus costs Mojo, so it is no cantrip.
