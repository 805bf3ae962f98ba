name: Armour Piercing
aliases: [Armor Piercing]
source: rulebook
row: armour-piercing
description: The spell's damage passes through some of the target's armour.
