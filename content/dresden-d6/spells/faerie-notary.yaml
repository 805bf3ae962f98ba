name: Faerie Notary
summary: Calls a small, pedantic faerie to find the trap in a bargain before you agree to it.
purposes: [summoning, communication]
source: ours
description: >-
  Four inches tall, six hundred years in practice, and it has never once been invited to a second party.
skill: Conjuration/Summoning
elements: [Spirit]
dice: 5D
range: 10 km
duration: 1 hour
vocal: I call a witness
material: A saucer of cream
effect: >-
  Roll the spell’s dice against the notary’s Willpower, usually 3D. If you win, it attends one negotiation.
  Before you agree, roll the dice against the other party’s Bargain: on a win it points out the worst thing
  that the words would allow them to do. It suggests no remedy.

  It is strictly impartial, and does the same for the other side. It will also recite the terms for ever
  after, to anyone who asks.
