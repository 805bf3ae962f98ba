name: The Winged Sandals of Perseus
summary: Sandals that give flight and inhuman speed.
purposes: [movement]
source: rulebook
form: clothing
description: Hermes gave these flying sandals to Perseus, the Greek hero.
powers:
  - name: One Size Fits All
    effect: They grow or shrink to fit any foot.
  - name: It Is What It Is
    effect: Sandals with wings that look like mere ornament.
  - name: Unbreakable
    effect: Only a ritual opposed to its nature can break it.
  - name: Flight
    cost: 1
    grants: Wings
  - name: The Swiftness of Hermes
    cost: 2
    grants: Inhuman Speed
rebates:
  - type: discount
    points: 1
    effect: They are easy to hide, even in the pockets of baggy clothes.
cost: 2
