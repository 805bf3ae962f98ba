name: Which Soulfire rules apply
source: rulebook
topic: Sponsored magic
effect: refers
rule: "[Soulfire](powers/soulfire) works as in the Paranet Papers, with some clarifications by the table."
lost-links: The clarifications to Soulfire.
