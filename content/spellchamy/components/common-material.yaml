name: Common Material
source: rulebook
category: Material
rarity: Common
description: Cheap mystic or sacred stuff, bought by the ounce.
