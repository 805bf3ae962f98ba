name: Defensive Checks
aliases: [Defensive Ability Checks]
source: rulebook
row: defensive-checks
description: A bonus on the Ability Checks that you make to defend yourself.
