name: Sink the Ink
summary: Draws writing down into the grain of the paper, which looks blank for a day.
purposes: [concealment]
source: ours
description: Paper was a tree once, and trees are good at keeping things inside.
skill: Alteration
elements: [Wood]
dice: 4D
range: touch
duration: 1 day
material: The juice of a lemon
effect: >-
  One notebook or file goes blank. Someone who suspects the trick and holds it to the light rolls Search
  against 4D to make out a page. Nothing is veiled, so there is no glamour to see through. The words rise
  again after a day; you cannot read them sooner either.

  Anything written on the pages meanwhile pushes out what lay beneath it for good. Do not let the desk
  sergeant borrow it. Parchment and plastic will not take the spell.
