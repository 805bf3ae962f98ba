name: Casting with other skills
summary: The name for a stunt that moves a skill’s spellcasting trappings to another skill.
source: rulebook
topic: General
effect: refers
rule: A stunt that moves the spellcasting trappings of Conviction, Discipline or Lore to another skill is called an [Alternative Casting Paradigm](powers/alternative-casting-paradigms).
lost-links: The discussion of Alternative Casting Paradigms.
