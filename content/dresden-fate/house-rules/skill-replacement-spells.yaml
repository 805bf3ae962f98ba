name: Skill-replacement spells
source: rulebook
topic: Thaumaturgy
effect: refers
rule: The workings of the "skill-replacement spell" were set out on another page.
lost-links: The mechanics of skill-replacement spells.
