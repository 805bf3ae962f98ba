name: Reactive Block and Armor items
aliases: [reactive armour]
source: rulebook
topic: Crafting
effect: allows
rule: An enchanted item can give a Block or Armor after your defence has failed. Each such defence uses one charge and has no other cost.
details: |
  - How and when it reacts is fixed as the item is made: when a defence fails, say, or when Cold Iron touches you.
  - It is personal. It cannot react to shield a whole zone or more.
  - One activation meets one attack, and its duration cannot be extended.
