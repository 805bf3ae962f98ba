name: Soulfire
source: rulebook
type: power
summary: A Sponsored magic, [played as the Paranet Papers have it](house-rules/soulfire-rules).
