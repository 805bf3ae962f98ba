name: Wards
aliases: [Ward]
source: rulebook
description: Protects, and cancels or disrupts other spells.
holds: spells
