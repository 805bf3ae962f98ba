name: Mjolnir
summary: "Thor’s hammer: the worthy can throw it, and it comes back."
purposes: [attack]
aliases: [Mjölnir, Thor’s Hammer]
source: rulebook
form: weapon
description: The hammer of Thor.
weapons:
  - type: Hammer
    skill: Melee Combat
    damage: STR+3D
    strength: 3D
powers:
  - name: Purpose
    effect: The unworthy cannot lift it, however strong they are.
  - name: It Is What It Is
    effect: A hammer.
  - name: Unbreakable
    effect: Only a ritual that perverts its purpose can break it.
  - name: Never Far From Reach
    cost: 1
    effect: >-
      Throw it up to 10″. Hit or miss, it is back in your hand when the round ends. It returns only from
      a throw, and not if it is caught, stuck or taken from you.
  - name: True Aim
    cost: 1
    effect: >-
      +1D to every Melee roll while you are worthy.
  - name: The Bigger They Come…
    cost: 3
    effect: >-
      Spend an Action Die to ignore one opponent’s armour and all their defensive powers for the fight.
      Even the World Serpent fears this blow.
rebates:
  - type: discount
    points: 2
    effect: A big hammer is hard to hide.
cost: 3
