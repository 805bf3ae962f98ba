name: Alternative Casting Paradigms
source: rulebook
type: stunt
summary: Stunts that let you [cast with other skills](house-rules/alternative-casting-paradigms) than Conviction, Discipline and Lore.
