name: Fireball
source: ours
effect: A fist-sized knot of flame streaks at one foe and bursts.
potential: 5
purchases:
  - { buy: High damage, times: 2, why: It burns hottest at its heart. }
  - { buy: Low damage, why: Even a near miss scorches. }
  - { buy: Avoid DC, why: The burst is wider than it looks. }
damage-type: severe
harms: physical
base-avoid-dc: 1
