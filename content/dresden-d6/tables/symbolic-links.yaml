title: Symbolic links
note: "Different links add up, each of them once ([our ruling](rulings/e36))."
columns:
  - { key: label, heading: Link }
  - { key: modifier, heading: Difficulty, template: "{+value}" }
rows:
  - { id: piece-of-person, label: "Piece of the person (hair, flesh, blood, a limb)", aliases: [piece of the person, hair, lock of hair, blood, flesh, appendage], value: -20 }
  - { id: possession, label: Personal possession, aliases: [possessions, personal artifact, personal artefact], value: -10 }
  - { id: effigy, label: "Symbol of the target (doll, clay figure)", aliases: [representative symbol, doll, clay figure], value: -10 }
  - { id: model-of-place, label: "Model or picture of a place, or things taken from it", aliases: [model, picture], value: -15 }
  - { id: writing, label: Sample of writing, aliases: [signature], value: -10 }
  - { id: true-name, label: True Name, value: -20, ruling: E36, rebuilt: true }
