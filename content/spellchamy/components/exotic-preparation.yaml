name: Exotic Preparation
source: rulebook
category: Preparation
rarity: Exotic
description: Work at the edge of what can be done, and often of what should be.
