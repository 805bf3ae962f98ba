title: Components
columns:
  - { key: label, heading: Component }
  - { key: modifier, heading: Difficulty, template: "{+value}" }
  - { key: needs, heading: The caster needs }
rows:
  - { id: vocal, label: Vocal, value: -5, needs: "To speak the words in a strong voice" }
  - { id: gestures, label: Gestures, value: -10, needs: "Freedom to move a hand" }
  - { id: material, label: Material, value: -15, needs: "Something that the casting uses up" }
  - { id: focus, label: Focus item, value: -15, needs: "The item, in hand or within reach of a free hand", ruling: E10 }
