name: Hunter’s Spear
summary: The Erlking’s spear, which lends speed and the magic of the hunt.
purposes: [attack, enhancement]
source: rulebook
form: weapon
description: >-
  The Erlking made this spear of Sidhe bone for his Emissary. It lends speed, and a share of his own
  natural power.
weapons:
  - type: Spear
    skill: Melee Combat
    damage: STR+2D
powers:
  - name: Purpose
    effect: >-
      It serves the hunt. Once you are no longer a hunter in the Erlking’s eyes, it fails you both as
      magic and as a plain spear.
  - name: It Is What It Is
    effect: A spear of the old boar-hunting sort.
  - name: Unbreakable
    effect: Only a ritual that perverts its purpose can break it.
  - name: Inhuman Speed
    cost: 2
    grants: Inhuman Speed
    effect: You move as easily as a beast of prey.
  - name: The Magic of the Hunt
    cost: 4
    grants: Sponsored Magic
    effect: You can use the Erlking’s own magic, with him as your [sponsor](rules/sponsored-magic).
rebates:
  - type: discount
    points: 2
    effect: It is as long as a person is tall, and fits no pocket.
cost: 4
