name: Alteration
source: rulebook
description: Changes or improves the physical form of a person, a place or a thing.
holds: spells
