name: Common Time
source: rulebook
category: Time
rarity: Common
description: A few minutes of chant, gesture or simple rite.
