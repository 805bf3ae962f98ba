name: Nevernever Crossover Detection
summary: Warns you when anything crosses from the Nevernever into a building.
purposes: [information, defence]
source: rulebook
description: A simple ward, and a very useful one. The notes give a second way to build it.
skill: Wards
elements: [Air or Spirit?]
wardflame: yes
range: threshold
duration: until sunrise
vocal: yes
gestures: yes
focus: yes
ritual: [circle]
difficulty: 13
mojo: 4
effect: >-
  A web spreads through several parts of a large building, out to its thresholds. It senses any being that
  crosses between the Nevernever and our world, and on a breach alerts the caster by a wardflame or
  something like one.
preparation: In a ritual circle, concentrate on the pattern of the web.
note: >-
  A token ward of no strength would be easier, but would vanish at the first breach.

  In the Proven Guilty casefile it was paired with [Phobophage Redirection](spells/phobophage-redirection).
guessed:
  - { field: wardflame, what: that its alarm is priced as a wardflame }
audit:
  difficulty:
    unverifiable: >-
      The book gives no dice, and both the ward and its wardflame are priced by the die.
