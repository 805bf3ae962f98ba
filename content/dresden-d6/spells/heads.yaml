name: Heads
summary: Makes a coin that you toss land on the side that you want.
purposes: [deception]
source: ours
description: No two wizards have settled anything by a toss since the reign of Croesus.
skill: Evocation
elements: [Metal]
cantrip: yes
difficulty: 4
range: touch
effect: >-
  The coin comes down as you choose, after a small hesitation in the air that any practitioner will
  recognise. To try it on a faerie is to cheat at a bargain.
