cost: >-
  A spell’s difficulty is [added up from charts](rules/creating-spells#add-up-the-difficulty): dice, range and
  duration raise it, while components and ritual lower it. Casting costs that ÷ <Cell of="spell-base#mojo" /> in
  [Mojo](rules/casting#mojo), which comes back with [rest](rules/recovering-mojo#resting).
failure: >-
  Miss the difficulty and the spell has no effect. You take the shortfall as damage, or hand it to the GM as
  [fallout](rules/backlash#backlash-and-fallout). A 1 on the Wild Die complicates even a success.
storage: >-
  Spells are kept in a [journal](rules/learning-spells), with one active for each whole die in the skill. A spell
  can also be stored in an [enchanted item](rules/enchanted-items), brewed as a [potion](rules/potions) or left in a
  ward as a [landmine](rules/wards#landmines).
