name: Uncommon Ritual Object
source: rulebook
category: Ritual object
rarity: Uncommon
description: A costly piece of regalia. It fills one card, whatever the suit.
