title: Enchantments at a glance
note: Once an anchor is destroyed, the Mana always needs a rest.
columns:
  - { key: label, heading: What }
  - { key: touch, heading: 'Mana back, if its caster ends it' }
  - { key: destroyed, heading: If the anchor is destroyed }
rows:
  - { id: anchor, label: Any anchor, touch: Usually after a rest, destroyed: The spell ends }
  - { id: permanent, label: Permanent, touch: After a rest, destroyed: It ends }
  - { id: stored, label: Stored, touch: At once, destroyed: It ends uncast, ruling: W9 }
  - { id: blood-rune, label: Blood rune, touch: At once, destroyed: It goes off, ruling: W9 }
