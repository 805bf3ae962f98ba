title: Hubris dice count towards the spell
topic: Invocation
type: gap
book: Nothing says whether a hubris die's success helps the spell, or whether its 10 rolls again.
ruling: A hubris die's success helps the spell, and its 10 rolls again. A die that rolls again is still removed only once.
why: A hubris die stands in for an ordinary one, so it does all that an ordinary one does.
