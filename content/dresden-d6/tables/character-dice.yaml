title: Dice for a caster
note: Skill dice are shared out above Magic Manipulation, in dice or in pips.
ruling: E100
columns:
  - { key: label, heading: Caster }
  - { key: magic, heading: Magic Manipulation, template: "{attribute}D" }
  - { key: shared, heading: Skill dice, template: "{skills}D" }
  - { key: best, heading: Best skill, template: "{most}D" }
rows:
  - { id: minor-talent, label: Minor talent, attribute: 0, skills: 0, most: 0 }
  - { id: apprentice, label: Apprentice, attribute: 2, skills: 5, most: 5 }
  - { id: focused-practitioner, label: Focused practitioner, attribute: 3, skills: 4, most: 6 }
  - { id: sorcerer, label: Sorcerer, attribute: 3, skills: 6, most: 6 }
  - { id: wizard, label: Wizard, attribute: 3, skills: 8, most: 6 }
  - { id: seasoned-wizard, label: Seasoned wizard, attribute: 4, skills: 12, most: 8 }
