name: Entropy Curse (Weapons-Grade)
summary: Kills a whole bloodline, wherever they are, at the price of a human sacrifice.
purposes: [attack]
source: rulebook
description: >-
  Even a [mild entropy curse](spells/entropy-curse-mild) is nasty. This one is built to kill, is plainly
  evil, and strays into both the First and the Seventh Law.
skill: Ritual
elements: [Air?, Water?]
dice: 115D
range: all planes
duration: 3 minutes
focus: Ritual space, a circle, symbolic links
ritual: [unwilling sacrifice?, believers 3, hours of casting]
difficulty: 23
mojo: 8
effect: >-
  In effect, it kills a whole bloodline, anywhere on Earth or in the Nevernever. Share 115D of damage among
  everyone of that blood, as Wild Die disasters or as difficulties that they must survive. It takes 3
  minutes to run its course.
preparation: >-
  A member of the doomed bloodline is sacrificed before three or more believers. Building and launching the
  spell takes hours.
note: >-
  It is as complex as it is deadly. The Evil Eye cult managed it in the Blood Rites casefile, thanks to a
  sponsor and unusual circumstances.
guessed:
  - { field: ritual, part: unwilling-sacrifice, what: that the victim is unwilling }
  - { field: ritual, part: believers, what: that there are just three believers }
audit:
  difficulty:
    unverifiable: >-
      The book does not say whether the victim is willing, how many believers attend, or which links are
      used. No plain reading gives 23.
    ruling: E57
