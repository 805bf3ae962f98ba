title: Known death curses
columns:
  - { key: label, heading: Caster }
  - { key: told, heading: Death and curse, template: "{cause} Target: {target}. Curse: {curse}" }
rows:
  - id: margaret-lefay
    label: Margaret LeFay
    target: Lord Raith
    curse: Disabled his vampire Hunger.
    cause: Killed by an entropy curse as her son was born.
  - id: simon-pietrovich
    label: Simon Pietrovich
    target: Vampires of the Red Court
    curse: Heavy losses among the attackers. The White Council presumes a curse; none is confirmed.
    cause: Killed in the attack on Archangel.
  - id: quintus-cassius
    label: Quintus Cassius
    target: Harry Dresden
    curse: “Die alone.”
    cause: Killed by Mouse on the order of Dresden, whom he had tortured.
