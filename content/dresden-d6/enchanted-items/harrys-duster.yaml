name: Harry’s Duster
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
audit:
  difficulty:
    erratum: >-
      It passes the printed 15 before any complexity. The book gives none, so we count the lowest.
    computed: 28
    ruling: E76
