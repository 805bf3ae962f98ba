name: Pit Prop B
summary: A conjured stone pillar holds up a falling ceiling for exactly an hour.
purposes: [utility, defence]
source: ours
description: >-
  Miners taught it to wizards, along with the habit of wearing a wind-up watch.
skill: Conjuration/Summoning
elements: [Earth]
dice: 6D
scale: human
range: touch
duration: 1 hour
vocal: Hold
gestures: Set your shoulder under the load
effect: >-
  A pillar as tall as you grows beside you and takes the weight of a beam, a slab or a closing gate, up to
  [what its dice can lift](tables/effect-sizes). It holds what is there and raises nothing. Anyone trying to
  knock it out must beat its dice with damage.

  You have to stand under the load to cast it. When its time is up it turns to slime with no crack or warning,
  whoever is still inside.
