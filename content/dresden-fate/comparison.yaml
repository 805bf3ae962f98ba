cost: >-
  In the base game, calling up power costs mental [stress](glossary/stress). These house rules let a Fate Point and a
  fitting aspect [pay for a 1-stress spell](house-rules/free-one-stress-spells). A sponsor's magic
  [costs more refresh](house-rules/cost-of-sponsored-magic) than the books ask, and needs the sponsor's approval.
failure: >-
  [Backlash and fallout](glossary/backlash) are left to the base game. An Attack that
  [a Block against spellcasting](house-rules/casting-through-a-block) stops can be redirected, or dropped at no stress.
  Breaking a Law of Magic [changes one of your aspects](house-rules/lawbreaking-changes-an-aspect).
storage: >-
  Enchanted items and potions hold [only spells that their maker could cast](house-rules/craft-only-what-you-can-cast).
  An item can [spring to your defence](house-rules/reactive-items) for a charge. A second potion
  [may make you sick](house-rules/mixing-potions) while the first lasts.
