name: Common Location
source: rulebook
category: Location
rarity: Common
description: Somewhere easy to reach, or simply day or night.
