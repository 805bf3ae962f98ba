name: Wardens may craft their swords
source: rulebook
topic: Crafting
effect: allows
rule: A Warden can make a sword by the ordinary crafting rules, in place of buying the [Warden Sword](powers/warden-sword) of Your Story.
