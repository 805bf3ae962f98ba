name: Exotic Time
source: rulebook
category: Time
rarity: Exotic
description: Days of ceremony, often for many practitioners.
