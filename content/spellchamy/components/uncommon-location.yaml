name: Uncommon Location
source: rulebook
category: Location
rarity: Uncommon
description: A local place of power, or a moment that must be waited for.
