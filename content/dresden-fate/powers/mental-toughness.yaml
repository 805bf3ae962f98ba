name: Mental Toughness
source: rulebook
type: power
summary: Its requirements count Refinement, but not [Refinement on an Item of Power](house-rules/refinement-on-an-item-of-power).
