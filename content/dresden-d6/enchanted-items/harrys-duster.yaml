name: Harry’s Duster
summary: A leather coat that stops physical attacks, and never hampers you.
purposes: [defence]
source: rulebook
description: >-
  A gift from Susan Rodriguez. Harry sewed arcane patterns into its tough leather, and defensive spells
  along with them.
dice: 4D
shield: personal armour
access: anyone
charges: 3
complexity: simple
material: A leather duster
difficulty: 15
effect: Counts as +4D armour against physical attacks, with no Dexterity penalty.
note: >-
  Later it resists physical damage better still. By [our ruling](rulings/e78), a charge stops one hit.
guessed:
  - { field: shield }
  - { field: complexity }
audit:
  difficulty:
    unverifiable: >-
      The book gives no complexity, and does not say what shape or components its spell has. With our
      guesses and no components it comes to 28; components could bring it to 15.
    ruling: E76
