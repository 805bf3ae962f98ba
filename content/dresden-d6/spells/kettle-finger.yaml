name: Kettle Finger
summary: Steams open an envelope with a fingertip.
purposes: [information]
source: ours
description: A gentleman does not read other people’s letters. A gentleman does not get much work.
skill: Evocation
elements: [Water]
cantrip: yes
difficulty: 4
range: touch
effect: >-
  One gummed flap, stamp or label lifts whole, and will stick down again. The paper dries with a slight
  ripple. Wax and tape defeat it, and fountain pen runs.
