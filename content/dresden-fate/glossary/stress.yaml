name: Stress
aliases: [mental stress]
definition: Short-lived harm. Calling up Power costs mental stress.
see: house-rules/free-one-stress-spells
base-game: yes
