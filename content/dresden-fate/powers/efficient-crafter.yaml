name: Efficient Crafter
source: rulebook
type: stunt
summary: A stunt that [crafters fairly often ask for](house-rules/a-stunt-for-crafters).
