name: Warden Sword
summary: A sword that can cut a spell, or strike one far heavier blow.
purposes: [attack, defence]
source: rulebook
description: >-
  The badge of office of the White Council’s Wardens. Captain Luccio enchanted these swords to cut spells as
  well as matter, and very few exist.
dice: 6D
charges: 3
material: A metal sword
difficulty: Unknown!
effect: >-
  In almost any circumstances it is at least a STR+3D sword. It can also:

  - cast a 6D counterspell on anything that a blade could touch or strike, such as ethereal chains, but
  hardly a binding of the mind;

  - count as STR+6D for a single attack.
note: By [our ruling](rulings/e78), both uses draw on the same three charges.
audit:
  difficulty:
    unverifiable: >-
      The book prints the difficulty as unknown and gives no complexity. The sword also has two effects,
      where the chart prices one.
