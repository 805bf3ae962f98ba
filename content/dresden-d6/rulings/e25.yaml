title: Lasting until sunrise
topic: Spell charts
type: gap
book: >-
  The [duration chart](tables/duration) has no row for sunrise. Wards last that long for nothing, yet one ward
  pays for 6 hours and says that dawn ends every ward.
ruling: >-
  Wards, and veils cast as rituals, last until the next sunrise at no cost. Buy a duration to make them last
  longer.
why: The ward rules say so, and a rule outweighs a remark in one spell.
