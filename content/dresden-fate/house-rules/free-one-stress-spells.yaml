name: Free one-stress spells
aliases: [free spell, owing compels]
source: rulebook
topic: General
effect: allows
rule: Spend a Fate Point to invoke a fitting aspect, and a 1-stress spell costs no stress. A [rote](glossary/rote) cannot be cast this way.
details: >-
  In an extreme case, with a life at stake, you may be allowed to pay for spells on credit. You then owe the GM compels
  on your own aspects, much as with [sponsor debt](glossary/sponsor-debt).

  [Try a case in Quick answers](tools/quick-answers?question=free).
