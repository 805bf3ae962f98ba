name: Shapeshifting and transformation
source: rulebook
topic: Thaumaturgy
effect: refers
rule: Each player chooses between two sets of rules for shapeshifting and transformation, the table's own or those of the Paranet Papers.
lost-links:
  - The table's own shapeshifting rules.
  - The notes on shapeshifting in the Paranet Papers.
