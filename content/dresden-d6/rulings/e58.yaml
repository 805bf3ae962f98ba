title: Healing has no price
topic: Rituals and wards
type: gap
book: >-
  No chart prices healing. The [Reiki Healing Spell](spells/reiki-healing-spell) costs 6 Mojo and restores
  2D6, which averages 7.
ruling: Use the printed difficulty for healing. You cannot cast the Reiki Healing Spell on yourself.
why: Otherwise a caster could make Mojo out of nothing.
