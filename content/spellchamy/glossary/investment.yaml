name: Investment
aliases: [Investiture]
definition: >-
  The Wind that a caster puts into a spell. It is lost whether or not the spell works, and returns at
  <Cell of="casting#wind-per-day" /> a day.
see: rules/casting#investment
