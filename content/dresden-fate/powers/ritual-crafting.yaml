name: "Ritual: Crafting"
source: rulebook
type: power
status: banned
summary: Crafting cannot be the theme of a Ritual, because you [craft only what you can cast](house-rules/craft-only-what-you-can-cast).
