title: The price of a warning link
topic: Rituals and wards
type: contradiction
book: >-
  A link that warns of intruders costs 2 for each die of the ward in the text, and 3 for each link on the
  chart. Everywhere else a symbolic link is a discount.
ruling: >-
  Each warning link adds <Cell of="wards#warning-links" cell="each" />.
why: Charts win over text.
options:
  - id: by-the-text
    ruling: Each warning link is [priced by the ward’s dice](tables/wards#warning-links), as in the text.
    tables:
      wards:
        - { id: warning-links, each: 2, per-die: yes, modifier: "{+each} per link, for each die of protection" }
