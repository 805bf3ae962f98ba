title: Power or drawback
topic: Items and potions
type: ambiguity
book: >-
  The [Amulet of the Phoenix](items-of-power/amulet-of-the-phoenix)’s Through Flames Reborn reads like a
  power, and the demon in [Jabir’s Grimoire](items-of-power/jabir-ibn-hayyans-grimoire) like a drawback.
  Neither has a sign.
ruling: >-
  Through Flames Reborn lowers the cost of the Amulet of the Phoenix. The Mind of a Madman raises the cost of
  Jabir’s Grimoire.
why: No other signs give the printed totals.
