name: Trapping
definition: One particular use of a skill or a power.
base-game: yes
