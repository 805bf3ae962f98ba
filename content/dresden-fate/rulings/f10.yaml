title: The abbreviations
topic: Sources
type: gap
book: YS, PP, IoP, FI, FP and "evothaum" are used with no key.
ruling: YS is Your Story, PP the Paranet Papers, IoP an Item of Power, FI a focus item and FP a Fate Point. Evothaum is thaumaturgy cast at the speed, and by the methods, of evocation.
why: The text itself uses every one of these full forms except Item of Power, which is the base game's term.
