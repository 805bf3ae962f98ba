name: Common Ritual Object
source: rulebook
category: Ritual object
rarity: Common
description: A working tool of the craft. It fills one card, whatever the suit.
