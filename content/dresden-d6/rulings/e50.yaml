title: The price of a wardflame
topic: Rituals and wards
type: contradiction
book: A wardflame costs 3 for each die of the ward in the text, and 2 on the chart.
ruling: >-
  A wardflame adds <Cell of="wards#wardflame" cell="each" /> for each die of the ward.
why: Charts win over text. The figure seems to have been swapped with the warning link’s.
options:
  - id: by-the-text
    ruling: A wardflame takes [the text’s price](tables/wards#wardflame) for each die of the ward.
    tables:
      wards:
        - { id: wardflame, each: 3 }
