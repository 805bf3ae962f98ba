name: Sacrifice
aliases: [minor sacrifice, major sacrifice]
definition: An offering to a God, minor or major, by which a Scion regains Legend.
see: tables/uses#appease
base-game: yes
