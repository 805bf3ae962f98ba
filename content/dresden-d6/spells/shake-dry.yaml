name: Shake Dry
summary: Sheds the rain from your clothes in one shrug.
purposes: [utility]
source: ours
description: Learned from a spaniel.
skill: Alteration
elements: [Water]
cantrip: yes
difficulty: 4
range: self
effect: >-
  Your hair and clothes are dry. The water lands in a ring on the floor, and on whoever held the door for
  you. Mud and blood stay where they are.
