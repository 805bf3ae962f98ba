name: Divine Condition
source: rulebook
hubris: 7-8
notes: The once-a-session [minor sacrifice](tables/uses#appease) does not lift it.
