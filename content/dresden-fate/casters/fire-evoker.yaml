name: Fire evoker
summary: A fire evoker with three Refinements, spent on a little of everything.
source: ours
description: Three Refinements, spent on a little of everything. The two bonuses at +1 hold up the +2, with room for another.
powers: [Evocation]
lore: 4
refinements: 3
start:
  evocation: [fire power +1]
  elements: [Fire, Air, Spirit]
  focus-slots: 2
bought:
  evocation: [fire power +1, fire control +1, spirit power +1]
  elements: [Water]
  rotes: 1
  focus-slots: 1
