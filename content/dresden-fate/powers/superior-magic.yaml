name: Superior Magic
source: rulebook
type: power
summary: Gives [evothaum without a sponsor](house-rules/evothaum-without-a-sponsor). A suitable one opens the way to [mental spells](house-rules/mental-spells).
