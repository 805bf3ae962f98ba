name: Necromancy
summary: Command the spirits of the dead through their remains.
source: rulebook
motif: Parts of corpses and other remains give the sorcerer command of the spirits of the dead, who then do the magic.
means: [remains, spirits]
