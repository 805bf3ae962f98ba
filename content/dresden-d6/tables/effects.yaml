title: Effect dice and shapes
columns:
  - { key: label, heading: Effect }
  - { key: modifier, heading: Difficulty, template: "{+value}" }
  - { key: does, heading: What it does }
rows:
  - { id: dice, label: Effect dice, each: 3, modifier: "{+each} per die", does: "Damage, protection or a bonus" }
  - { id: pips, label: Pips, each: 1, modifier: "{+each} per pip", does: "The +1 or +2 after the dice", ruling: E96 }
  - { id: fine-beam, label: Fine beam, value: 15, bonus-dice: 3, does: "A finger wide; adds {bonus-dice}D to the effect", ruling: E28 }
  - { id: medium-beam, label: Medium beam, aliases: [med beam], value: 10, bonus-dice: 2, does: "A hand wide; adds {bonus-dice}D to the effect", ruling: E28 }
  - { id: large-beam, label: Large beam, value: 5, bonus-dice: 1, does: "Wider than a hand; adds {bonus-dice}D to the effect", ruling: E28 }
  - { id: cone, label: Cone, aliases: [cone attack], value: 5, lost-dice: 1, does: "Widens by a square with each row from the caster, and loses {lost-dice}D a row" }
  - { id: area, label: Area, aliases: [area effect], each: 3, unit: inch, modifier: "{+each} per inch", does: "Covers a stated area from the target square", ruling: E26 }
  - { id: explosive, label: Explosive, aliases: [explosion], value: 5, lost-dice: 1, does: "Bursts from the target square, and loses {lost-dice}D an inch" }
  - { id: split, label: Split attack, aliases: [splits], value: 5, each: 3, unit: extra target, modifier: "{+value}, and {+each} per split", does: "Each split reaches one more target", ruling: E30 }
  - { id: persistent, label: Persistent effect, aliases: [persistent damage], value: 5, each: 1, least: 0, unit: point, modifier: "{+value}, and what the GM adds", does: "Lingers or keeps doing damage; the book points to the Benchmarks Chart of D6 Adventure", ruling: E31 }
  - { id: dome, label: Dome, value: 5, each: 3, unit: inch, modifier: "{+value}, and {+each} per inch of radius", does: "A round cover as tall as it is wide, usually a defence" }
  - { id: wall, label: Wall, value: 5, each: 3, per: 3, each-high: 3, unit: inch, modifier: "{+value}, {+each} per {per} inches of length, and {+each-high} per inch of height", does: "A barrier, usually a defence" }
