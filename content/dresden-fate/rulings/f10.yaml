title: The abbreviations
topic: Sources
type: gap
book: YS, PP, IoP, FI, FP and "evothaum" are used with no key.
ruling: They stand for Your Story, the Paranet Papers, Item of Power, focus item, Fate Point, and thaumaturgy cast at the speed and by the methods of evocation.
why: Each full form appears in the text, close to its short one.
