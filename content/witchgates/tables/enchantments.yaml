title: Enchantments at a glance
columns:
  - { key: label, heading: What }
  - { key: lasts, heading: Lasts }
  - { key: touch, heading: Ended by the caster's touch }
  - { key: destroyed, heading: Anchor destroyed }
rows:
  - { id: anchor, label: Any anchor, lasts: While it is still the same thing, touch: The enchantment ends, destroyed: The enchantment ends }
  - { id: permanent, label: Permanent, lasts: Until it is ended, touch: Mana returns after a rest, destroyed: It ends; Mana returns after a rest }
  - { id: stored, label: Stored, lasts: Until its rune is broken, touch: Mana returns at once, destroyed: It ends uncast; Mana returns after a rest, ruling: W9 }
  - { id: blood-rune, label: Blood rune, lasts: Seldom over half an hour, touch: Mana returns at once, destroyed: It is cast; Mana returns after a rest, ruling: W9 }
