title: Ways to draw Mojo
columns:
  - { key: label, heading: Source }
  - { key: roll, heading: Roll }
  - { key: gain, heading: You gain, template: "{percent}% of their Mojo" }
rows:
  - { id: willing, label: A willing person, roll: None, percent: 70 }
  - { id: unaware, label: Someone unaware, roll: "Hit them, then beat their Perception with your Willpower", percent: 50 }
  - { id: unwilling, label: Someone who resists, roll: Your Willpower against theirs, gain: A share that the GM sets, ruling: E63 }
  - { id: wizard, label: An unwilling wizard, roll: All but impossible, percent: 0, gain: "Nothing, unless the GM allows it", ruling: E63 }
  - { id: killing, label: A creature or person that you kill, roll: "None, at the moment of death", percent: 200 }
