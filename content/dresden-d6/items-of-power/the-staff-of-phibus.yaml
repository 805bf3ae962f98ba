name: The Staff of Phibus
summary: A staff that gives the magic of plants and growth.
purposes: [enhancement]
source: rulebook
form: weapon
description: >-
  It once belonged to a mighty politician and man of business in ancient times, said to have held every
  farm on earth.
weapons:
  - type: Staff
    damage: STR+1D
powers:
  - name: Purpose
    effect: It is known for hastening growth and for strengthening the spirit.
  - name: It Is What It Is
    effect: A six-foot staff of a wood like no other.
  - name: Unbreakable
    effect: Only a ritual opposed to its nature can break it.
  - name: Staff of Growth
    cost: 4
    grants: Sponsored Magic
    effect: Its form of [sponsored magic](rules/sponsored-magic) is Plant Magic.
  - name: Nature Channel
    cost: 1
    effect: >-
      The staff is +2D of the Plant Magic skill. If you are
      [Magically Sensitive](feats/magically-sensitive), add that skill. If not, gain Magic Manipulation
      at 2D, with Plant Magic as its one skill, and roll 4D6 for Mojo.
rebates:
  - type: discount
    points: 2
    effect: It is large and hard to hide.
cost: 3
note: >-
  Its cost in Refresh, [a term from outside this book](rulings/e92), may change with the wielder’s own
  powers.
