name: Necromancy
source: rulebook
motif: Parts of corpses and other remains give the sorcerer command of the spirits of the dead, who then do the magic.
means: [remains, spirits]
