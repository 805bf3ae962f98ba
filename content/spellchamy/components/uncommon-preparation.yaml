name: Uncommon Preparation
source: rulebook
category: Preparation
rarity: Uncommon
description: Work that calls for a steady hand and some care.
