title: Conjured objects
columns:
  - { key: label, heading: Object }
  - { key: modifier, heading: Difficulty, template: "{+value}" }
rows:
  - { id: paper, label: Piece of paper, value: 3 }
  - { id: simple-weapon, label: "Simple weapon, no moving parts", value: 6 }
  - { id: moving-weapon, label: "Simple weapon, a few moving parts", value: 18 }
  - { id: small-creature, label: Minor animated creature (a frog), aliases: [minor animated creature, frog], value: 24 }
  - { id: vehicle, label: Vehicle that does not run, aliases: [non functional vehicle], value: 28 }
  - { id: working-technology, label: Working technology, modifier: "Impossible, or more work than it is worth" }
  - { id: quantity, label: Quantity, each: 6, modifier: "{+each} per object or creature after the first", ruling: E37 }
  - { id: believability, label: Passing for real, modifier: "Add the difficulty of seeing through it", ruling: E37 }
