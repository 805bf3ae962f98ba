name: Anchor
aliases: [Enchantment anchor]
source: rulebook
row: anchor
description: >-
  The organic thing that holds an enchantment's Mana and channels its magic in the caster's place.
details: Range is measured from it. See [what counts as organic](rules/enchanting#anchors).
