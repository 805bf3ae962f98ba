name: Custom Sponsored magic
source: rulebook
topic: Sponsored magic
effect: allows
rule: You may design a Sponsored magic of your own, or vary one that is already approved.
lost-links: The discussion of custom Sponsored magic.
