name: "Power: Spell"
source: rulebook
type: power
status: banned
summary: An optional power among Molly's statistics in the Paranet Papers. It is [not approved](house-rules/no-power-spell).
