name: Ward ritualist
source: ours
description: A single theme taken as far as Ritual allows. Any further Refinement would have to go elsewhere.
powers: [Ritual]
lore: 4
refinements: 3
start:
  focus-slots: 2
bought:
  thaumaturgy: [wards complexity +3, wards control +2, wards power +1]
