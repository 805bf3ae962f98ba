name: Stress
aliases: [mental stress]
definition: What a caster marks off to pay for a spell. Calling up Power costs mental stress.
see: house-rules/free-one-stress-spells
base-game: yes
