title: The new die rolls at once
topic: Invocation
type: ambiguity
book: Casting adds a hubris die, and a later roll may bring vengeance. Whether the same spell's roll counts is unclear.
ruling: A new hubris die is rolled for the very spell that made it.
why: The die takes its place in the pool as the spell is cast, and that pool is then rolled.
