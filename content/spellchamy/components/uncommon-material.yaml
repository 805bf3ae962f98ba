name: Uncommon Material
source: rulebook
category: Material
rarity: Uncommon
description: Mystic or sacred stuff that costs a few dollars an ounce.
