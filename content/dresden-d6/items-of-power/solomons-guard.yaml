name: Solomon’s Guard
summary: An angel’s sword that steadies and toughens a selfless protector.
purposes: [attack, defence]
aliases: [The Shining Blade]
source: rulebook
form: weapon
description: >-
  When King Solomon died, his guardian angel laid down its sword, but the Shining Blade went on
  appearing to those who protect and serve. It is a short sword, a little longer in the blade than a
  forearm, of a gold-flecked silvery metal at least as strong as steel. Both faces read Duty, Honor,
  Sacrifice in Latin.
prerequisite: A calling or destiny that matches the sword’s purpose.
weapons:
  - type: Short sword
    skill: Melee Combat
    damage: STR+3D
powers:
  - name: Divine Purpose
    effect: >-
      Swing it only for a truly selfless end. Otherwise the attack fails, the sword drops from your
      hand, and your bond is broken until you repent through a fitting trial of faith. You answer for it
      even when someone else swings it selfishly.

      Work out with the GM how this bears on the sword’s high concept. When selfishness tempts you, you
      may be given an Action Die, whether you hold back or give in and lose the sword for a time.
  - name: It Is What It Is
    effect: Always a sword, though of different types in different ages. Its damage never changes.
  - name: Unbreakable
    effect: Only a ritual that perverts its purpose can break it.
  - name: Angelic Origin
    cost: 1
    effect: >-
      It shares the nature of the angel who bore it, and is a strong holy symbol. Its touch acts as holy
      water, a cross, or any symbol of faith held by a believer.
  - name: Divine Light
    effect: A soft white glow from within lights one 5″ area of ordinary darkness.
  - name: Duty
    cost: 1
    effect: >-
      Nothing can turn you from your duty while you wield it. +1D to Melee Combat when you swing it for
      its purpose.
  - name: Honor
    cost: 1
    effect: >-
      It blazes a warning near acts that it finds dishonourable. You gain:

      - +1D to Perception, Presence and the skills of both, to detect lies

      - +1D to Perception, to avoid surprise

      - +1D to Perception rolls with the Sight
  - name: Sacrifice
    cost: 2
    grants: Supernatural Toughness
    effect: >-
      Your convictions harden into a shining shield. Its Catch: it works only while you defend others.
rebates:
  - type: discount
    points: 2
    effect: A sword is awkward to hide.
cost: 3
