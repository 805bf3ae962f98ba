name: Bramble Hedge
summary: Throws a thorn hedge across an alley, which pursuers can cross only by bleeding.
purposes: [control, defence]
source: ours
description: Good fences make good neighbours. This one makes them swear.
skill: Evocation
elements: [Wood]
dice: 4D
shape: wall 6x2
range: 4"
duration: 1 minute
gestures: Sow in a straight line
material: A handful of blackberry seeds
effect: >-
  The hedge roots in soil or cracked paving. To force a way through, spend an action and roll Strength against
  4D; win or lose, the thorns draw blood, though not enough to wound. It blocks sight but not bullets, and
  fire clears it in a round.

  When it withers, whatever it tore loose is left on the ground: cloth, hair, blood. Those make good [symbolic
  links](tables/symbolic-links), for whoever comes back first.
