title: Sessions, episodes and an empty pool
topic: Patronage and Prohibition
type: gap
book: These two sources have no refill. The text says both "session" and "episode". A missed Deed costs a point that you may not have.
ruling: Under Patronage and Prohibition, Legend points carry over between sessions, and stop at 0. A session and an episode are the same thing.
why: Nothing in the text takes points away between sessions, tells the two words apart or allows a debt.
