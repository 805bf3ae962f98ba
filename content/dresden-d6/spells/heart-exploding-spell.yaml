name: Victor Sells’ Heart-Exploding Spell
summary: Bursts the heart of a distant victim, after long preparation.
purposes: [attack]
source: rulebook
description: Death from a distance, as devised by a small-time sorcerer with more power than sense.
skill: Alteration
elements: [Spirit (Force)?]
dice: 36D
shape: explosive
range: 10 km
vocal: yes
gestures: yes
material: yes
focus: yes
ritual: [lesser animal sacrifice, hours of casting]
symbolic-links: [piece of person]
difficulty: 22
mojo: 7
effect: >-
  A 36D attack, losing 1D for each inch from its centre. If that is enough, the target’s heart bursts out of
  their chest and they die on the spot.
note: It took Sells a great deal of preparation.
audit:
  difficulty:
    inferred: >-
      The book has no row for hours of casting. We took its value of −18 from this very spell.
    fitted: yes
    ruling: E44
