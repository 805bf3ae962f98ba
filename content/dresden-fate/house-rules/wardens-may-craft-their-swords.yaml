name: Wardens may craft their swords
summary: A Warden may craft a sword by the ordinary rules, in place of buying one.
source: rulebook
topic: Crafting
effect: allows
rule: A Warden can make a sword by the ordinary crafting rules, in place of buying the [Warden Sword](powers/warden-sword) of Your Story.
