title: Progress comes before favours
topic: Patronage
type: ambiguity
book: A session with no progress on the Patron's Long-term Deed allows no invoke or compel. Nobody knows that until the session is over.
ruling: While a Long-term Deed stands, invoke and compel are locked at the start of each session. They open once you have made progress.
why: A favour that has been used cannot be taken back.
