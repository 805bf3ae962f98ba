name: Errand Wind
summary: A small wind spirit carries one breath of speech across town, and brings one back.
purposes: [communication, summoning]
source: ours
description: >-
  For the wizard who has killed three telephones this year.
skill: Conjuration/Summoning
elements: [Air]
dice: 3D
range: 10 km
duration: 1 hour
vocal: The message
material: A spoonful of sugar, thrown up as its fee
effect: >-
  A breeze has a Willpower of about 2D. One that you beat with 3D takes what you can say in one breath to a
  place in range that you have visited, and gives it to the person you describe. It returns within the hour
  with a reply of the same length. It cannot cross a threshold, and will rattle the window until someone opens
  it.

  It has no notion of secrecy. Anyone who offers more sugar on the way hears the message too.
