title: Destroying the anchor of a stored spell
topic: Enchanting
type: ambiguity
book: >-
  Blood runes are called the target of their enchantment, but do the work of its anchor. Destroying an
  anchor ends an enchantment, while breaking a rune casts it.
ruling: >-
  A blood rune is its own anchor. Opening a rune casts the spell. Destroying the anchor in any other way ends
  the spell uncast, except that a blood rune goes off. In each case, and when a blood rune fades, the Mana
  returns only after <Cell of="enchanting#rest" /> hours’ rest.
why: It keeps both rules, and Mana returns at once only when the caster ends the spell.
