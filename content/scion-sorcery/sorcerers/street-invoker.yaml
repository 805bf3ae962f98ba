name: Street invoker
source: ours
description: Borrows the Gods' power without asking, and keeps a sacrifice ready for the fourth spell.
legend: 4
source-of-power: Invocation
motifs: [Chaos Magick]
sorcery-skill: 4
occult: 3
