name: Hyperawareness
summary: Sharpens your senses, adding dice to Perception and to defensive rolls.
purposes: [enhancement, defence]
aliases: [Danger Sense]
source: rulebook
description: The caster’s senses sharpen, and they react to danger far sooner.
skill: Evocation
elements: [Spirit or Air]
dice: 3D
range: Self
duration: 3 rounds
difficulty: 23
mojo: 8
effect: >-
  The caster senses their surroundings and any coming danger. Add 3D to Perception, to its skills, and to
  defensive rolls against attacks, including the casting of a defensive spell.
note: >-
  A focus would make it much cheaper. Elaine Mallory casts it, and may or may not use one. She also stores it in
  her [coppery bracelets](enchanted-items/elaine-mallorys-coppery-bracelets).
