cost: >-
  Five playing cards fix a spell's [components](rules/components) for good: dollars, minutes, places, skill
  rolls and objects. Each casting also takes an [Investment](rules/casting#investment) of Wind, which
  returns at <Cell of="casting#wind-per-day" /> a day.
failure: >-
  A missed Practitioner roll wastes the components and the Wind. After that a d20 must still come in at or
  under the spell's Reliability, which starts at <Cell of="research#reliability" />, or the caster rolls for a
  [mishap](rules/casting#mishaps).
storage: >-
  The magic is not stored, but the recipe is. A researched spell can be written down, [perfected, and
  studied by others](rules/learning).
