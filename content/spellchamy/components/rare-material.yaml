name: Rare Material
source: rulebook
category: Material
rarity: Rare
description: Costly mystic or sacred stuff, bought by the ounce.
