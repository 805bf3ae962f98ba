name: Exotic Location
source: rulebook
category: Location
rarity: Exotic
description: One site in all the world.
