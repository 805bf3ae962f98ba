name: A custom Lawbreaking power
source: rulebook
topic: Lawbreaking
effect: refers
rule: A character who has broken a Law may take the table's own Lawbreaking power.
lost-links: The custom Lawbreaking power.
