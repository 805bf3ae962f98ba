name: Amulets
source: rulebook
motif: Write a wish on an object made ready by ritual, hide or guard it well, and the wish can come true.
means: [inscriptions, prepared objects]
