title: Imbued points are not refilled
topic: Talisman
type: gap
book: A pool refills each session, and a point may stay imbued for longer than that.
ruling: Imbued points count against the pool, so a refill does not replace them.
why: Otherwise holding an injury or a spell would be free from the second session on.
