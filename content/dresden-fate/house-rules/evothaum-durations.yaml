name: How long evothaum lasts
source: rulebook
topic: Evothaum
effect: clarifies
rule: A maneuver cast by evothaum lasts as long as one cast by thaumaturgy. For any other spell the GM sets the duration, from the sort of evothaum and the situation.
