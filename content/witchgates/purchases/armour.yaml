name: Armour
aliases: [Armor]
source: rulebook
row: armour
description: >-
  Guard against physical damage or against mental damage: choose which.
details: >-
  Burning, electrical and some other damage may ignore it. For those, see [Typed
  Armour](purchases/typed-armour).
