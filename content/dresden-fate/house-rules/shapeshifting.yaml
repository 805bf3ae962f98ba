name: Shapeshifting and transformation
summary: Each player chooses the house rules for shapeshifting, or those of the Paranet Papers.
source: rulebook
topic: Thaumaturgy
effect: refers
rule: >-
  For shapeshifting and transformation, each player chooses between a house version of the rules and that of
  the Paranet Papers.
lost-links:
  - The house version of the shapeshifting rules.
  - The notes on the Paranet Papers' version.
