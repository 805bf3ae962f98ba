name: Marvel
source: rulebook
hubris: 9-10
notes: We use this row for [more than 10 hubris dice](rulings/h3) as well.
