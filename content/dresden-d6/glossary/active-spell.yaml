name: Active spell
aliases: [Spell limit, Spell slot]
definition: >-
  A spell from your journal that is ready to cast. You have one for each whole die in its skill.
see: rules/learning-spells#active-spells
