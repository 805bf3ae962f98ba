name: Exotic Material
source: rulebook
category: Material
rarity: Exotic
description: Mystic or sacred stuff with no fixed price, only a lowest one.
