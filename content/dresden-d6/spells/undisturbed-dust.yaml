name: Undisturbed Dust
summary: Settles the dust back over a spot that you have touched.
purposes: [concealment]
source: ours
description: The opposite of housework, and much more satisfying.
skill: Alteration
elements: [Earth]
cantrip: yes
difficulty: 5
range: touch
effect: >-
  Dust creeps in from the edges to cover one clean patch no bigger than a book. It passes a glance.
  Fingerprints are still there beneath it, and a proper search finds them as usual.
