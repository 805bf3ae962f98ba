name: Willpower
definition: >-
  The skill that you roll to resist a spell, to cancel your own, or to master a summoned entity.
see: rules/casting#resisting-a-spell
base-game: yes
