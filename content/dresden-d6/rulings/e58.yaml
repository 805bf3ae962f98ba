title: Healing has no price
topic: Rituals and wards
type: gap
book: >-
  No chart prices healing. The [Reiki Healing Spell](spells/reiki-healing-spell) costs 6 Mojo and restores
  2D6, which averages 7.
ruling: Cast the Reiki Healing Spell at its printed difficulty. You cannot cast it on yourself.
why: Otherwise a caster could make Mojo out of nothing.
