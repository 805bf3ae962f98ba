name: Fate dice
aliases: [Fudge dice, 4dF]
definition: Four dice, each showing −1, 0 or +1. Their total is added to a skill.
base-game: yes
