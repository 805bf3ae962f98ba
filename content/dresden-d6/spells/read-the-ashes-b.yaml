name: Read the Ashes B
summary: A burnt page glows legible for one reading, and then is dust.
purposes: [information]
source: ours
description: >-
  Nobody burns a dull letter.
skill: Divination
elements: [Fire]
divination: object reading week
range: touch
duration: 1 round
effect: >-
  Touch the ash of a document burnt within the week, and the writing on one page stands out in sparks. If the
  ash lies as it fell you simply read it. If it was stirred, a Moderate Investigation roll recovers the gist,
  and a Difficult one the names and figures.

  The sparks do not photograph, and they finish what the fire began: the whole heap falls to powder. Choose
  your page.
