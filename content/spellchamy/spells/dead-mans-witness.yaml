name: Dead Man's Witness
source: ours
effect: >-
  A corpse answers three questions about how it died. The minimum hand, casting TN and Investment are one
  Marshal's choices, since the rulebook [has no chart for them](rulings/s3).
minimum-hand: Three of a Kind
research-roll: 16
casting-tn: 9
investment: 1d8
duration: Three questions
catalyst: The caster's own breath, blown between the corpse's teeth
components:
  - { card: Queen of spades, category: Location, what: A cemetery }
  - { card: Queen of diamonds, category: Time, what: Read the burial service backwards }
  - { card: Joker, cut: clubs, category: Material, what: Dust from a saint's tomb }
  - { card: 5 of hearts, category: Ritual object, what: A wand of yew }
  - { card: 3 of diamonds, category: Preparation, what: Write the dead one's name on each palm, skill: Occult }
