name: Reiki Healing Spell
summary: Heals one level of damage by touch, and gives a caster some Mojo back.
purposes: [healing]
source: rulebook
description: >-
  A laying on of hands. Gentle massage and repeated light touches move the subject’s energy about to help
  them heal. Done well, it is pleasant, restful and even sensual.
skill: Alteration
elements: [Fire?]
range: Touch
gestures: Laying on of hands
ritual: [laying on of hands 1]
difficulty: 19
mojo: 6
effect: The subject’s damage drops by one level. A spellcaster also regains 2D6 Mojo.
preparation: Lay on hands and redirect the subject’s energy.
note: >-
  Elaine Mallory treated Harry this way in the White Night casefile. It stirs the body’s own healing.

  By [our ruling](rulings/e58), you cannot cast it on yourself.
guessed:
  - { field: ritual, part: laying-on-of-hands, what: the number of people }
audit:
  difficulty:
    unverifiable: No chart prices the healing of a wound or the return of Mojo.
    ruling: E58
