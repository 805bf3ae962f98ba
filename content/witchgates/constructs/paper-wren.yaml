name: Paper Wren
source: ours
effect: A folded spy with a sharp little mind and a body that one raindrop could ruin.
glances: 4
potential: 1
purchases:
  - { buy: Creation points, why: Every fold is written over with lessons. }
physical-health: 1
stress: 3
defining-skill: Songbird
skills: [Notice 2, Hide 2]
control: yes
mind: sentience
enchantment: permanent
anchor: The sheet that it is folded from
anchor-material: paper
