name: Odile Marsh
summary: A pawnshop clerk with no spells, who knows where everything has been.
purposes: [information]
source: ours
description: >-
  Odile can tell a stolen ring from a sad one by picking it up. She has never cast a spell and does not
  care to. She is on her ninth till.
budget: minor talent
feats: [Magically Sensitive]
mojo: 12
lore: 3D
willpower: 4D
action-dice: 3
powers: [Psychometry]
note: >-
  You have no spells, so you are the simplest to play. Take off a glove to read an object’s past with
  Psychometry, a power of the base game. Your Mojo is for [hexing](rules/backlash#hexing) cameras, phones and
  getaway cars, which takes no roll, or for [lending](rules/recovering-mojo#drawing-mojo-from-the-living) to a
  wizard who asks nicely.

  Last week somebody pawned a watch that remembers your funeral.
