title: Hubris outlasts the session
topic: Invocation
type: gap
book: Legend is refilled each session. Hubris is not mentioned.
ruling: Hubris dice carry over from one session to the next. Their number never falls below 0.
why: The text names only two ways to shed it, vengeance and sacrifice.
