title: Ley lines by distance
columns:
  - { key: label, heading: Where you are }
  - { key: draw, heading: Mojo each round, template: "{per-round}" }
  - { key: recover, heading: Or regain in a recovery action, template: "{recovery}" }
rows:
  - { id: near-line, label: Near a ley line, dice: 2, draw: "{dice}D6", recover: Not given, ruling: E64 }
  - { id: near-nexus, label: Within half a mile of a nexus, per-round: 10, recovery: 10 }
  - { id: at-nexus, label: Within 200 feet (61 m) of a nexus, per-round: 20, recovery: 20 }
