name: Elaine Mallory’s Ring
summary: Bewilders an attacker with a burst of stray memories.
purposes: [attack, control]
aliases: [Memory Attack]
source: rulebook
description: >-
  Much like [Harry’s first force ring](enchanted-items/harrys-force-ring), but it gathers stray short-term
  memories instead of motion, and looses them on an attacker as bewildering hallucinations.
dice: 5D
charges: 1
material: Unknown
difficulty: 20
effect: >-
  Releases the Memory Attack spell: 5D against Willpower. A target who loses is disoriented, and perhaps
  stunned.
audit:
  difficulty:
    unverifiable: >-
      The book gives no complexity, does not say who can use it, and has no entry for its spell.
