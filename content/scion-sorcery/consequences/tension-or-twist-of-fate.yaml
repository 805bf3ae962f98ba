name: Tension or a Twist of Fate
summary: "Tension grows, or a Twist of Fate turns against you: the Storyguide chooses."
source: rulebook
hubris: 3-4
notes: We rule that Tension grows by [all your hubris dice](rulings/h1), not only by those that succeeded.
