name: Rare Ritual Object
source: rulebook
category: Ritual object
rarity: Rare
description: A treasure with a history. It fills one card, whatever the suit.
