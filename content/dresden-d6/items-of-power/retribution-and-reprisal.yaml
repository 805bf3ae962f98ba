name: Retribution and Reprisal
summary: Twin holy machetes that serve just vengeance, and guard their wielder.
purposes: [attack, defence]
aliases: [Twin Blades of Just Vengeance]
source: rulebook
form: weapon
description: >-
  The Twin Blades of Just Vengeance. The righteous seldom approve of revenge; these holy blades are for
  the times when they do.
weapons:
  - type: One machete
    skill: Melee Combat
    damage: STR+1D+2
  - type: Both machetes
    skill: Melee Combat
    damage: STR+3D
powers:
  - name: Purpose
    effect: They deal out just vengeance, and do not work for a bearer who turns from it.
  - name: It Is What It Is
    effect: >-
      Two single-edged machetes. At the right angle, the light shows faint angelic script on the blades.
  - name: Unbreakable
    effect: Only a ritual that perverts its purpose can break it.
  - name: Holy Blades
    cost: 2
    effect: >-
      Their touch acts as holy water. They satisfy a Holy Catch, and do 3D more damage to a creature
      that has one.
  - name: The Righteous Are Kept by Him
    cost: 1
    effect: >-
      Held on guard, they are a barrier that nothing passes: parry attacks with Melee Combat, with 3D of
      protection.
rebates:
  - type: discount
    points: 2
    effect: Two machetes, each 2 feet long, are hard to hide.
cost: 1
