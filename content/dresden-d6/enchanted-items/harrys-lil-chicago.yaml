name: Harry’s Lil Chicago
aliases: [Little Chicago]
source: rulebook
description: Harry’s aid to divination within his own city.
dice: 9D
charges: 1
complexity: very complex
material: Various
difficulty: 25
effect: A 9D divination that works only in the Chicago area.
audit:
  difficulty:
    erratum: >-
      The book names it as very complex, 21 to 30, and the printed 25 covers only that. With its 9D spell
      and the lowest number of the band, it is 58.
    computed: 58
    ruling: E76
