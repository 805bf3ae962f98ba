name: Phobophage Redirection
summary: Turns attacking phobophages against whoever summoned them.
purposes: [control, defence]
source: rulebook
description: >-
  Turns attacking phobophages, which feed on fear, against whoever summoned them. It is best cast when the
  wardflame of [Nevernever Crossover Detection](spells/nevernever-crossover-detection) gives warning.
skill: Alteration
elements: [Air or Spirit?]
dice: 14D
range: threshold
duration: until sunrise
vocal: Chanting and rhythmic muttering
gestures: yes
focus: yes
ritual: [chanters 1, hours of casting]
difficulty: 13
mojo: 4
effect: >-
  Roll 14D against the phobophages’ Willpower to send them after their summoner. The spell reaches as far as
  the ward that it is tied to. It ends when that ward is breached, or else at sunrise, like a standard
  consequence.
preparation: Hours of chanting and imbuing.
note: >-
  A stronger target needs more dice. Harry had to guess how well his would resist: in game terms, a Lore
  check told him roughly how many dice it had.

  The aim is to leave the target mildly afflicted in mind. In the Proven Guilty casefile, Harry took
  moderate mental damage to help power it, along with the mild fear that he then passed on. A passing fright
  would not have served, since everyone in the hall had one. The target must be hit hard enough to stand out
  from them all.
guessed:
  - { field: ritual, part: chanters, what: the number of chanters }
audit:
  difficulty:
    unverifiable: >-
      It borrows its range and duration from a ward, and the charts price neither for a spell that is not
      one.
    ruling: E25
