name: Rare Time
source: rulebook
category: Time
rarity: Rare
description: Hours of elaborate ritual.
