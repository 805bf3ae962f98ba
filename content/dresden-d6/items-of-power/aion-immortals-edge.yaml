name: Aion, Immortal’s Edge
summary: A searing Roman sword that strikes true in defence of the innocent.
purposes: [attack]
aliases: [Aion]
source: rulebook
form: weapon
description: >-
  Vulcan forged it from a meteor and Mars blessed it, so that a great Roman warrior might beat Rome’s
  enemies and guard the innocent. Its edge is said to equal Excalibur’s or Kusanagi’s.
weapons:
  - type: Sword
    skill: Melee Combat
    damage: STR+3D
powers:
  - name: It Is What It Is
    effect: A sword of intricate design and astonishing sharpness.
  - name: Unbreakable
    effect: Only a ritual that perverts its purpose can break it.
  - name: Purpose
    effect: It guards the innocent and the greater good, and rebels when turned against them.
  - name: True Aim
    cost: 1
    effect: >-
      +1D to Melee Combat while you serve its purpose.
  - name: Searing Edge
    cost: 2
    effect: >-
      It keeps the heat of the volcano that forged it: +3D damage to any target that is not immune to
      fire. It satisfies Catches of heat, fire, lava and meteors.
  - name: All Creatures Are Made Equal
    cost: 3
    effect: >-
      Spend an Action Die to ignore one opponent’s ordinary armour and defensive abilities, Toughness
      above all, for the fight.
rebates:
  - type: discount
    points: 2
    effect: It was made beautiful to catch the eye, and is hard to hide.
cost: 4
