title: Divining knowledge
note: "A divination buys effect dice or a row of these charts, never both ([our ruling](rulings/e40)). We read a named difficulty as the least that the spell can be."
columns:
  - { key: label, heading: Knowledge }
  - { key: modifier, heading: Difficulty, template: "{+value}" }
rows:
  - { id: scrying, label: Scrying or remote viewing, aliases: [remote viewing], value: 10 }
  - { id: future, label: Seeing the future, each: 1, least: 10, most: 30, unit: point, modifier: "{+least} to {+most}" }
  - { id: past, label: "Seeing the past, in general", aliases: [seeing the past], value: 10 }
  - { id: object-reading-hours, label: "Object reading, under two hours back", band: easy, modifier: Easy, ruling: E40 }
  - { id: object-reading-week, label: "Object reading, up to a week", band: moderate, modifier: Moderate, ruling: E40 }
  - { id: object-reading-months, label: "Object reading, up to six months", band: difficult, modifier: Difficult, ruling: E40 }
  - { id: object-reading-year, label: "Object reading, up to a year", band: very-difficult, modifier: Very Difficult, ruling: E40 }
  - { id: object-reading-older, label: "Object reading, over a year", band: heroic, each: 10, least: 0, unit: further year, modifier: "Heroic from one year to two, then {+each} per further year", ruling: E40 }
  - { id: telepathy, label: Telepathic sensing, each: 1, least: 10, most: 30, unit: point, modifier: "{+least} to {+most}" }
  - { id: signs-of-life, label: Signs of life and level of damage, value: 5, modifier: "{+value}, with [proximity](tables/proximity) and [relationship](tables/relationship)" }
