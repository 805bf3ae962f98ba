name: Sponsored champion
source: ours
description: One sponsor and two separate pyramids, with a staff whose own Refinement all goes on focus slots.
powers: [Sponsored magic]
lore: 3
refinements: 2
bought:
  evocation: [summer power +2, summer control +1]
  thaumaturgy: [healing complexity +1]
items-of-power:
  - name: The sponsor's staff
    refinements: 1
    focus-slots: 2
