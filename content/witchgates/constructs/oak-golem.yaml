name: Oak Golem
source: ours
effect: A gate-warden of pegged timber, slow to anger and hard to fell.
glances: 5
potential: 6
purchases:
  - { buy: Creation points, times: 2, why: It is built from a whole tree. }
  - { buy: High damage, times: 2, why: Its fists are mallet heads. }
  - { buy: Low damage, why: Even a glancing blow has weight. }
  - { buy: Strength, why: Its limbs are roof beams. }
caster-strength: 1
damage-type: bashing
harms: physical
physical-health: 8
stress: 4
defining-skill: Golem 5
skills: [Climb 3, Guard 3]
control: yes
enchantment: permanent
anchor: The heartwood in its chest
anchor-material: oak
