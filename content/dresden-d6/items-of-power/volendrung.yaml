name: Volendrung
summary: A huge holy hammer that saps whoever it hits.
purposes: [attack]
aliases: [Voldenrung]
source: rulebook
form: weapon
description: A war god’s huge, glowing hammer, which saps the life of whoever it hits.
weapons:
  - type: Warhammer
    skill: Melee Combat
    damage: STR+5D
    strength: 4D
powers:
  - name: It Is What It Is
    cost: 1
    effect: >-
      An enormous hammer, 5 feet long with its handle. Without its magic, hardly any human could wield
      it.
  - name: Unbreakable
    effect: Only a ritual opposed to its nature can break it.
  - name: Daedric Artifact
    cost: 1
    effect: It satisfies Catches of holiness and of True Magic.
  - name: Drains Stamina
    cost: 3
    effect: >-
      Each hit costs the target 1D of Strength or 5 Mojo. At 0D of Strength they collapse and cannot
      move. At 0 Mojo, only long rest brings it back: sometimes 5 days.
rebates:
  - type: discount
    points: 2
    effect: It cannot be hidden, and may not even go in your car.
cost: 3
