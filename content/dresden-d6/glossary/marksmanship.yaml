name: Marksmanship
definition: The skill that you roll to hit with a spell.
see: rules/casting#targeting
base-game: yes
