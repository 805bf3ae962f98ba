title: Mojo of creatures
note: An ordinary human has 2D6.
columns:
  - { key: label, heading: Creature }
  - { key: mojo, heading: Mojo }
rows:
  - { id: ape, label: "Ape", mojo: 4D6 }
  - { id: bear, label: "Bear", mojo: 2D6 }
  - { id: small-bird, label: "Bird, small", mojo: 1–4, ruling: E63 }
  - { id: bird-of-prey, label: "Bird of prey", mojo: 2D6 }
  - { id: small-canine, label: "Canine, small", mojo: 2D6 }
  - { id: large-canine, label: "Canine, large", mojo: 3D6 }
  - { id: wolf, label: "Canine, wolf", mojo: 4D6 }
  - { id: domestic-cat, label: "Cat, domestic", mojo: 2D6 }
  - { id: wild-cat, label: "Cat, wild predator", mojo: 3D6 }
  - { id: big-cat, label: "Cat, large wild (lion, tiger)", mojo: 4D6 }
  - { id: cattle, label: "Cattle", mojo: 4D6 }
  - { id: fish, label: "Fish", mojo: 1–4, ruling: E63 }
  - { id: horse, label: "Horse", mojo: 4D6 }
  - { id: small-lizard, label: "Lizard, small", mojo: 1D6 }
  - { id: large-lizard, label: "Lizard, large", mojo: 2D6 }
  - { id: monkey, label: "Monkey", mojo: 2D6 }
  - { id: mustelid, label: "Mustelid (weasel, badger)", mojo: 2D6 }
  - { id: mouse, label: "Rodent, mouse", mojo: 1–4, ruling: E63 }
  - { id: rat, label: "Rodent, rat or larger", mojo: 2D6 }
