name: Rare Location
source: rulebook
category: Location
rarity: Rare
description: A place of power that has to be sought out.
