name: Pawnbroker’s Scales
summary: Pocket scales on which a gift weighs as much as what it will cost you.
purposes: [information]
source: ours
description: He never once took in a stolen watch or a faerie’s gold, and died poor, of old age.
elements: [Metal]
dice: 4D
range: touch
access: anyone
charges: 2
complexity: fairly simple
material: Brass pans on a beam cut from a pawnshop’s sign
effect: >-
  Put something that you have been offered in one pan, and roll 4D against the giver’s Con/Deceit. If you win,
  any debt or curse that comes with it shows as weight: a small favour dips the beam, and a lifetime’s service
  breaks the table. They say nothing of the terms. If you lose, it weighs what it weighs.

  You must pick the thing up to weigh it, and some givers hold that this is acceptance.
