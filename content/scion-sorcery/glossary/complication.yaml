name: Complication
definition: A drawback that comes with a success, unless further successes buy it off.
see: tables/hubris#complication
base-game: yes
