name: Knock from Here
summary: Raps on a door or table from a few steps away.
purposes: [communication, deception]
source: ours
description: Experienced investigators do not stand in front of a door while it is being answered.
skill: Evocation
elements: [Spirit]
cantrip: yes
difficulty: 4
range: 3"
effect: >-
  Up to three knocks sound on a surface that you can see, as loud as knuckles. They move nothing and test no
  ward. Many a séance has been run on less.
