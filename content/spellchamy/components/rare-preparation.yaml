name: Rare Preparation
source: rulebook
category: Preparation
rarity: Rare
description: Work for an expert, with no room for a flaw.
