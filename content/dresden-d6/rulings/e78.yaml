title: Using and regaining charges
topic: Items and potions
type: gap
book: >-
  Charges are daily, but some items recharge in ways of their own. The book does not say whether a charge
  costs Mojo or how long a charge of armour lasts, and the [Warden Sword](enchanted-items/warden-sword) has
  two effects.
ruling: >-
  Charges return daily unless the item says otherwise, and using one costs no Mojo. A charge of armour covers
  one hit. The Warden Sword’s two effects share its charges.
why: An enchanted item’s power is stored in advance.
