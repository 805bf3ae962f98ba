name: Lawbreaker
source: rulebook
type: power
summary: The published power for those who break a Law of Magic. Here it is [optional](house-rules/lawbreaking-changes-an-aspect), and there is [a custom power](house-rules/custom-lawbreaking-power) too.
