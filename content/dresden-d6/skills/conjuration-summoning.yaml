name: Conjuration/Summoning
aliases: [Conjuration, Summoning]
source: rulebook
description: Makes a person, a place or a thing out of ectoplasm, or calls one to you.
holds: spells
