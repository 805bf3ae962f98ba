name: The Book of Thoth
summary: Thoth’s book of spells, which gives Thaumaturgy.
purposes: [enhancement]
source: rulebook
form: book
description: >-
  In Egyptian myth, Thoth sank his book of spells in the Nile, inside one locked box after another and
  guarded by serpents. Prince Neferkaptah stole it and took it to his tomb.
powers:
  - name: It Is What It Is
    effect: A very old book.
  - name: Unbreakable
    effect: Frail as it looks, only a specialised ritual can destroy it.
  - name: Thaumaturgy
    cost: 3
    grants: Thaumaturgy
    effect: It is said to teach a vast range of spells and enchantments.
rebates:
  - type: discount
    points: 1
    effect: A book is easy to hide.
cost: 2
