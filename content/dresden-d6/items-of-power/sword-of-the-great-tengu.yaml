name: Sword of the Great Tengu
summary: A katana that is drawn in an instant and cuts through supernatural toughness.
purposes: [attack]
source: rulebook
form: weapon
description: >-
  By tradition this exquisite katana marks the authority of the Tengu Clan’s prince or chosen emissary.
  It lends a little of their king’s swordsmanship.
weapons:
  - type: Katana, two hands
    skill: Melee Combat
    damage: STR+5D
  - type: Katana, one hand
    skill: Melee Combat
    damage: STR+4D
powers:
  - name: Purpose
    effect: >-
      The Tengu made it for a skilled warrior, to slow the decline of swordsmanship. Use it only to
      defend yourself, your comrades or your lord. If the Tengu judge that you have left the way of the
      sword, it fails you both as magic and as a plain blade.
  - name: It Is What It Is
    cost: 1
    effect: A superbly made katana, sharper than is natural.
  - name: Unbreakable
    effect: Only a ritual that perverts its purpose can break it.
  - name: True Aim
    cost: 1
    effect: >-
      +1D to Melee Combat while you serve its purpose.
  - name: Always at Hand
    cost: 1
    effect: Draw it in an instant, without an action, even on another’s turn.
  - name: Sudden Slash
    cost: 1
    effect: >-
      Ambush in plain sight. Outside combat, prepare with a Melee Combat or Sneak roll; others roll
      Perception against it to read your intent. If no fight has begun by then, attack anyone who
      failed. The attack ignores initiative, and their Dodge is at −2D, to a minimum of 1D.
  - name: Unnatural Edge
    cost: 2
    effect: Toughness and Recovery powers count as one level weaker against it.
rebates:
  - type: discount
    points: 2
    effect: A katana in its sheath is hard to hide.
cost: 4
