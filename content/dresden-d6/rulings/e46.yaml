title: Mass sacrifice
topic: Rituals and wards
type: contradiction
book: A mass sacrifice takes off 300, less than the 400 for one unwilling victim.
ruling: A mass sacrifice takes off 300 for each person.
why: Its row mentions the number of people.
