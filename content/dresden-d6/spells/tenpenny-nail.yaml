name: Tenpenny Nail
summary: Drives one iron nail like a rifle bullet, and leaves it in the wound.
purposes: [attack]
source: ours
description: Sold by the pound at any hardware shop, a fact that the Sidhe consider obscene.
skill: Evocation
elements: [Metal]
dice: 4D
shape: fine beam
range: 7"
material: An iron nail
effect: >-
  Roll Marksmanship against Dodge. A hit deals 7D, the beam’s dice included, and counts as cold iron for a
  Catch. The nail stays in until someone spends an action pulling it, and a faerie will want someone else to
  do that. It needs no word or gesture, so it can be loosed with your hands up.

  A nail that you have carried is a personal possession, and you have just given it away. The Courts also
  take iron as an insult to the whole household.
note: Against a mortal this is simply a way to kill with magic, which the [First Law](rules/black-magic) forbids.
