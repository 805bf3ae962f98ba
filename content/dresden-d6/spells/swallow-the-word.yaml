name: Swallow the Word
summary: Snatches the words of power from one caster’s mouth for two rounds.
purposes: [control, defence]
source: ours
description: Nothing deflates a dark lord like hiccups.
skill: Wards
elements: [Air]
dice: 5D
range: 5"
duration: 2 rounds
gestures: Close a fist on their first syllable
effect: >-
  The target resists with Willpower against 5D. On a failure no sound leaves their mouth, and they cannot
  supply a vocal component or lead a chant. They can still cast without words, at the higher difficulty that
  brings.

  The words have to go somewhere, and they go into your mouth. You cannot speak either, and when it ends you
  blurt out whatever they tried to say, with no power behind it but at full volume.
