name: Other sets of elements
summary: You may replace the Western elements with another set, agreed with a GM.
aliases: [elemental paradigms]
source: rulebook
topic: Evocation
effect: allows
rule: You may replace the hermetic, Western elements of Your Story and the Paranet Papers with another set. Work it out with a GM.
