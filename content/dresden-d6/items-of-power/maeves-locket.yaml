name: Maeve’s Locket
summary: Gives Unseelie magic and ways between worlds, while it pleases Maeve.
purposes: [movement, enhancement]
source: rulebook
form: jewellery
description: The Winter Lady made this locket for her Emissary, from ice that never melts.
powers:
  - name: Purpose
    effect: It serves Maeve, and stops working whenever she likes.
  - name: It Is What It Is
    effect: A small, lovely locket of ice, always cold to the touch.
  - name: Unbreakable
    effect: Only a ritual that perverts its purpose can break it.
  - name: Worldwalker
    cost: 2
    grants: Worldwalker
    effect: Her power opens the borders between worlds.
  - name: Unseelie Magic
    cost: 4
    grants: Unseelie Magic
    effect: Only a sliver of the Winter Lady’s power, and still potent.
rebates:
  - type: discount
    points: 1
    effect: A locket is easy to hide.
cost: 5
note: >-
  The book lists the discount twice. We count it once, as the printed total does ([E83](rulings/e83)).
audit:
  cost:
    inferred: >-
      The lines as printed come to 4. The total agrees once we drop the repeated discount.
    fitted: yes
    ruling: E83
