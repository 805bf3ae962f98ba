name: Lawbreakers as player characters
summary: You may have broken a Law in the past, if something keeps the Wardens off you.
aliases: [warlocks, grey magic]
source: rulebook
topic: Lawbreaking
effect: limits
rule: Your character may have broken a Law in the past, if something explains why the Wardens are not hunting them now. Going on breaking the Laws in play is strongly discouraged.
details: |
  An active warlock soon has the Wardens, the other player characters or both on their heels, and that takes an unfair share of the game's time and resources.
  The Laws have grey areas, which are easier to fit into play. If you plan on grey magic, agree with a GM where the line runs.
