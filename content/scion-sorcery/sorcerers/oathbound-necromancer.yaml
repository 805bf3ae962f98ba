name: Oathbound necromancer
source: ours
description: Has just reached Legend 5, and with it a second prohibition.
legend: 5
source-of-power: Prohibition
motifs: [Necromancy, Goetic Sorcery]
sorcery-skill: 3
occult: 3
prohibitions:
  - Never refuse a dying request.
  - Never eat under a stranger's roof.
