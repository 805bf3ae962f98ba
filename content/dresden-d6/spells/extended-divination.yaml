name: Extended Divination
summary: See and hear someone far away, who may notice you doing it.
purposes: [information]
source: rulebook
description: Watching someone from afar is popular with many casters. A powerful focus helps.
skill: Divination
elements: [Air?]
divination: scrying
range: 10 km
duration: 10 minutes
focus: A mirror, or a surface like one
ritual: [believers?, simple altar, hours of casting]
symbolic-links: [piece of person, possession, effigy]
difficulty: 21
mojo: 7
effect: The caster sees and hears the target.
note: >-
  A faint, ghostly image of the caster appears at the point from which they watch, unless they take great
  care to prevent it. A sharp-eyed target may notice, and then stop the spell or strike back along its link.

  Wards, thresholds and the like can block it or make it harder. Guarding against a counterattack, hiding
  the image better or changing the focus each makes it more complex.
guessed:
  - { field: divination, what: that it is priced as scrying }
  - { field: ritual, part: believers, what: the number of believers }
audit:
  difficulty:
    unverifiable: >-
      The book gives neither dice nor the number of believers. Priced as scrying, even one believer takes it
      far below 21.
