name: Taken Out
definition: Hurt too badly to go on with the scene.
see: sources-of-power/talisman#from-legend-5
base-game: yes
