name: Spit and Shake
summary: Two willing people make a promise that, for three days, hurts to break.
purposes: [communication, control]
source: ours
description: >-
  Faeries cannot go back on their word. Mortals have to have it fitted.
skill: Enchantment
elements: [Spirit]
dice: 4D
shape: split 1
enchantment: difficult
range: touch
duration: 3 days
vocal: The terms, said by both
gestures: A wet handshake
ritual: [lesser bloodletting]
symbolic-links: [piece of person]
effect: >-
  You and one willing person each promise one thing. To break the promise knowingly, either must first beat
  the spell’s dice with Willpower, and may try once a day. Whoever does so loses the feeling in that hand, for
  −1D on anything done with it until the spell ends.

  It holds each of you to the words as spoken. It does not take on anyone who was threatened into it, and
  gives no sign that it has failed.
preparation: >-
  Each of you nicks a thumb. The other’s blood is your link.
note: >-
  It binds a will, though by consent. Wardens disagree on whether the [Laws of Magic](glossary/laws-of-magic)
  allow it.
