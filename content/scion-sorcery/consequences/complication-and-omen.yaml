name: Complication and omen
source: rulebook
hubris: 1-2
notes: We rule that [a second Complication does not add to the first](rulings/h6).
