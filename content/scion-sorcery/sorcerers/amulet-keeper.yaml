name: Amulet keeper
source: ours
description: Carries the least Relic that Legend 5 allows. With no Sorcery Skill that applies, a Clash of Wills falls to Occult.
legend: 5
source-of-power: Talisman
motifs: [Amulets]
occult: 3
talisman: A lead tablet, folded and worn on a cord
relic: 3
