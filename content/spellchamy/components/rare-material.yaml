name: Rare Material
source: rulebook
category: Material
rarity: Rare
description: Dear mystic or sacred stuff, bought by the ounce.
