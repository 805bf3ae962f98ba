name: Sunburst in a Handkerchief
summary: Unfolds a burst of real sunlight that may blind, or meet a Catch.
purposes: [attack, utility]
source: rulebook
description: A sunbeam folded away in a cloth, for the day when every other light has failed.
dice: 3D
range: 3"
difficulty: 22
effect: >-
  A 3D burst of sunlight, aimed with Marksmanship when used to attack. It does little damage, but may blind,
  distract, or meet a Catch.
note: >-
  It is no potion, but follows the same rules. It is tricky to make, because the maker must be truly happy.
audit:
  difficulty:
    unverifiable: >-
      Its 3D come to 14. The book gives the burst no shape or size, and no price for being tricky to make;
      either could be the other 8.
    ruling: E88
