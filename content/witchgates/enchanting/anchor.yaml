name: Anchor
aliases: [Enchantment anchor]
source: rulebook
row: anchor
description: >-
  The organic thing that holds an enchantment's Mana and channels its magic in the caster's place.
details: >-
  Range is measured from it. The caster ends the enchantment by touching it. Changing it into something
  quite different ends the enchantment too. See [what counts as organic](rules/enchanting#anchors).
