title: Sessions, episodes and an empty pool
topic: Patronage and Prohibition
type: gap
book: These two sources have no refill. The text says both "session" and "episode". A missed Deed costs a point that you may not have.
ruling: Points carry over between sessions. A session and an episode are the same thing. Legend points stop at 0.
why: Nothing in the text takes points away between sessions, tells the two words apart or allows a debt.
