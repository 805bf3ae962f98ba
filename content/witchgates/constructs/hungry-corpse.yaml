name: Hungry Corpse
source: ours
effect: A body raised in haste. It shambles after the nearest warm thing, its maker included.
glances: 3
potential: 1
purchases:
  - { buy: High damage, why: It bites and does not let go. }
damage-type: severe
harms: physical
physical-health: 4
defining-skill: Zombie 2
skills: [Track 1]
mind: drive
