name: Uncommon Time
source: rulebook
category: Time
rarity: Uncommon
description: A ceremony, a longer chant or a wait.
