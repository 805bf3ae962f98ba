name: Common Preparation
source: rulebook
category: Preparation
rarity: Common
description: Something that almost anyone can make, gather or do.
