name: Doorbreaker Rune
source: ours
effect: Daubed on an iron door, it waits for the first kick and then adds a shove of its own.
potential: 4
purchases:
  - { buy: Strength, times: 3, why: All of its force goes into one push. }
  - { buy: Armour piercing, why: The push is as narrow as a chisel. }
damage-type: bashing
harms: physical
caster-strength: 1
enchantment: blood rune
anchor: The rune itself
anchor-material: blood
