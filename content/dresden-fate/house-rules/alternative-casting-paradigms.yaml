name: Casting with other skills
source: rulebook
topic: General
effect: refers
rule: A stunt that moves the spellcasting trappings of Conviction, Discipline or Lore to another skill is called an [Alternative Casting Paradigm](powers/alternative-casting-paradigms).
lost-links: The discussion of Alternative Casting Paradigms.
