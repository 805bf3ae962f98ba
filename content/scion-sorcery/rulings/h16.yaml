title: Getting a Talisman back
topic: Talisman
type: gap
book: The text covers losing a Talisman, but not recovering it.
ruling: A lost Talisman keeps its pool, takes back any imbued points, and refills each session. You can draw on it again as soon as you hold it.
why: The text treats the Legend as the Talisman's own.
