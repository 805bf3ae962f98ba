name: Craft only what you can cast
source: rulebook
topic: Crafting
effect: limits
rule: "A potion or enchanted item can hold only a spell that its maker could normally cast. So [Ritual: Crafting](powers/ritual-crafting) does not exist."
details: |
  - Thaumaturgy is needed for a wide range of items.
  - Ritual makes items whose effects lie within its theme.
  - Channeling or Evocation alone makes items that do what your evocations can.
  [Try a case in Quick answers](tools/quick-answers?question=crafting).
