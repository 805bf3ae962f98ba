name: Reflexive Block
source: rulebook
type: stunt
summary: Adds a "reflexive" way to Block, beyond the [defensive Blocks](house-rules/defensive-and-reflexive-blocks) of the Paranet Papers.
