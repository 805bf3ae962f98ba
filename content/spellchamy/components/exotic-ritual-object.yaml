name: Exotic Ritual Object
source: rulebook
category: Ritual object
rarity: Exotic
description: A relic that practitioners would kill for. It fills one card, whatever the suit.
