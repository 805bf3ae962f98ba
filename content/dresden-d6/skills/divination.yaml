name: Divination
source: rulebook
description: Senses or watches a person, a place or a thing, to gather information.
holds: spells
