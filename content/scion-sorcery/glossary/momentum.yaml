name: Momentum
definition: A pool of points that the players share, earned through setbacks.
see: sources-of-power/prohibition
base-game: yes
