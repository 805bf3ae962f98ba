title: A beam’s bonus dice
topic: Spell charts
type: ambiguity
book: >-
  A beam adds dice to the effect, at 5 a die where a plain die costs 3. The book does not say whether you also
  pay for those dice, or whether they add range.
ruling: The beam’s price includes its dice, and they add to the range.
why: >-
  [Fuego!](spells/fuego) then adds up: 8D bought and 1D from its large beam reach the printed 9 inches.
