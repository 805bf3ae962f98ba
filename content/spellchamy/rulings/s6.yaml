title: Raises and bonus cards
topic: Research
type: gap
book: >-
  The example draws five cards, and a sixth for working in the Garden Home, which is never explained.
  Nothing says whether raises add cards.
ruling: >-
  Draw <Cell of="research#cards-per-raise" /> more for each raise, and any bonus cards that the Marshal
  grants.
why: Hucksters in the base game draw that way, and the example shows that circumstances can add a card.
house-number: yes
options:
  - id: no-cards
    ruling: Raises add no cards. Draw any bonus cards that the Marshal grants.
    tables:
      research:
        - { id: cards-per-raise, value: 0 }
