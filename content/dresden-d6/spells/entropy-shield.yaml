name: Entropy Shield
summary: A small shield of entropy partly disintegrates each attack that meets it.
purposes: [defence]
aliases: [Carlos Ramirez’s Entropy Shield]
source: rulebook
description: >-
  The water shield for which Warden Carlos Ramirez is known. It breaks attacks apart instead of blocking
  them, and he usually casts it through his heavy leather gauntlet.
skill: Evocation
elements: [Water]
dice: 6D
shield: simple shield
range: 6"
duration: 1 round
focus: focus-items/carloss-gauntlet
difficulty: 29
mojo: 10
difficulty-with-focus: 14
mojo-with-focus: 5
effect: >-
  An eerie half-sphere of entropy, two or three feet across, forms before the caster and partly
  disintegrates each attack, with 6D by our guess.
note: >-
  Carlos sometimes holds it for longer, or drives a creature into it. That does damage, and is usually
  fatal.
guessed:
  - { field: dice }
audit:
  difficulty:
    unverifiable: >-
      The book gives no dice. The 6D that its range suggests come to 26. Only 7D give the printed 29, and
      nothing else in the entry points to them.
  difficulty-with-focus:
    unverifiable: >-
      The gauntlet takes 15 off as it should, but the dice are still unknown: 6D give 11, and 7D the printed
      14.
