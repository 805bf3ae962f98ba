cost: >-
  A spell's components grant [Spell Potential](rules/spell-potential), a budget for its damage, defence and
  Strength. A [construct](rules/constructs) has a second budget of creation points, and each enchantment
  ties up <Cell of="enchanting#mana" /> Mana.
failure: >-
  The casting roll belongs to the parent game and is not in this text. An enchantment
  [ends](rules/enchanting#ending-an-enchantment) when its anchor is destroyed, and a blood rune goes off if
  the object that bears it takes any damage.
storage: >-
  An [enchantment](rules/enchanting) on an organic anchor makes a spell permanent, or keeps it in a rune
  that anyone can break. The Mana comes back after the enchantment ends and its caster rests for
  <Cell of="enchanting#rest" /> hours.
